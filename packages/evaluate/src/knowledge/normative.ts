import { isFile } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";

const NORMATIVE = [
  "mission_brief",
  "task_board",
  "memory_policy",
  "context_contract",
  "decision_graph",
  "rule_packs",
  "hook_registry",
  "orchestration_policy",
  "evidence_gates",
  "pattern_catalog",
];

/** The paths of the standard's own files that the project has. */
export const normativeArtifacts = ({ pathOf, root }: Project, ...more: string[]): string[] =>
  [...NORMATIVE, ...more].map((type) => pathOf(type)).filter((path) => isFile(root, path));

export const patternsOf = (project: Project) =>
  (project.yaml("pattern_catalog").data?.patterns ?? []).flatMap(
    ({ id, category = "", maturity = "", source_normative = "", check_refs = [] }) =>
      id ? { id, category, maturity, source_normative, check_refs } : [],
  );
