import { isFile } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { DIMENSIONS, type Dimension, dimensionOf, dimensionsHiddenBy } from "../findings/dimensions.ts";
import type { Finding } from "../generated/results.ts";
import { artifactType } from "../profiles/map.ts";
import type { Project } from "../project/project.ts";
import type { ScorePolicy } from "./score-policy.ts";

/** What one finding costs one dimension: all of it, or a tenth. */
export interface Charge {
  finding: Finding;
  dimension: Dimension;
  whole: boolean;
}

/** Findings which say that all or part of a file could not be judged. */
const BLINDING = /^(?:artifact\.(?:missing|empty|unreadable)$|yaml\.|score\.record_missing$)|\.schema$/;

const OF_TASKS: Dimension[] = ["task_board", "evidence_gates", "orchestration_policy"];

/** A file that cannot be judged costs all that it could have cost, so that deleting or emptying it never pays. */
export function chargesOf(project: Project, policy: ScorePolicy, findings: readonly Finding[]): Charge[] {
  const unscored = new Set(
    [...project.map.artifactTypes.values()]
      .filter(({ type, path }) => !policy.types.has(type) && isFile(project.root, path))
      .map(({ path }) => path),
  );
  return findings.flatMap((finding) => {
    if (finding.severity === "info" || unscored.has(finding.path)) return [];
    const blinds = BLINDING.test(finding.id);
    const whole = blinds || finding.severity === "error" || finding.id === "score.journal_invalid";
    const dimensions = [dimensionOf(finding.id), ...(blinds ? hiddenBy(project, finding.path) : [])];
    // A finding of a dimension that the project lacks still costs something.
    const scored = new Set(dimensions.map((dimension) => (policy.weights.has(dimension) ? dimension : "artifacts")));
    return [...scored].map((dimension) => ({ finding, dimension, whole }));
  });
}

function hiddenBy({ map }: Project, path: string): Dimension[] {
  // These set the severities and the weights, or remember the other records.
  if ([PATHS.manifest, artifactType(map, "compliance_score").path, PATHS.journal].includes(path)) return DIMENSIONS;
  if (path.endsWith("/events.jsonl")) return OF_TASKS;
  if (path === PATHS.traces) return ["provider_policy"];
  if (path === PATHS.projectContext) return ["evidence_gates", "hook_registry"];
  return path.endsWith("/test-run.json") ? ["evidence_gates"] : dimensionsHiddenBy(map, path);
}
