import { failure } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { bundledTemplate } from "../profiles/bundled.ts";
import { fillYaml } from "../profiles/template.ts";
import type { Plan } from "./plan.ts";
import type { TemplateValues } from "./values.ts";

const ARCHETYPES = ["minimal", "agentic-standard"];
export const KIT_FILES = ["tool-manifest.csv", "tool-resolver.yaml"];

/** The files of `grimoire init`. The project's own description is never replaced: it holds the test command. */
export function planArchetypes(plan: Plan, archetypes: readonly string[] | undefined, values: TemplateValues): void {
  if (archetypes === undefined) return;
  const unknown = archetypes.find((name) => !ARCHETYPES.includes(name));
  if (unknown !== undefined) {
    const remedy = `Choose among: ${ARCHETYPES.join(", ")}.`;
    throw failure("unknown_archetype", `There is no archetype named "${unknown}".`, remedy);
  }
  const known = { ...values, archetypes, test_command: values.test_command || "none" };
  plan.create(PATHS.projectContext, fillYaml(bundledTemplate(PATHS.projectContext), known));
  if (!archetypes.includes("minimal")) return;
  for (const name of KIT_FILES) plan.create(`_grimoire/kit/${name}`, fillYaml(bundledTemplate(name), known));
}
