// `explain` runs none of the project's code unasked, so the gate leaves it a note of the checks that it loaded.
import { failure, parseJson, readText } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { writeJson } from "../files/write.ts";
import { type DescribedCheck, explainCustom } from "../findings/explain.ts";
import type { CheckExplanation } from "../generated/results.ts";
import { problemWithCheck } from "../project/custom-check.ts";
import { openProject, type Project, type ProjectOptions } from "../project/project.ts";
import { type Gathered, gatherChecks } from "./run.ts";

const NOTE = `${PATHS.runs}/custom-checks.json`;

export function rememberChecks({ root }: Project, { checks }: Gathered): void {
  const described = checks.map(({ check: { id, severity, explanation, remedy } }) => ({
    id,
    severity,
    explanation,
    remedy,
  }));
  writeJson(root, NOTE, described);
}

/** A project's custom checks, explained. Without `loadChecks`, the map's are those that the last gate here loaded. */
export async function listCustomChecks(options: ProjectOptions = {}): Promise<CheckExplanation[]> {
  const project = openProject(options);
  const {
    checks,
    faults: [fault],
  } = await gatherChecks(project);
  if (fault) {
    throw failure(
      "invalid_profile_map",
      `${fault.values.name} could not be loaded: ${fault.values.cause}`,
      "Mend the module.",
    );
  }
  const noted =
    project.loadChecks || !project.map.custom?.modules.length ? [] : parseJson(readText(project.root, NOTE) ?? "");
  const isDescribed = (entry: object): entry is DescribedCheck => !problemWithCheck({ ...entry, run() {} });
  const all = [...(Array.isArray(noted) ? noted.filter(isDescribed) : []), ...checks.map(({ check }) => check)];
  return [...new Map(all.map((check) => [check.id, explainCustom(check)])).values()];
}
