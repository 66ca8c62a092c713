import { type Fault, fault } from "../findings/finding.ts";
import type { Project } from "../project/project.ts";
import { unknownKeys } from "./unknown-keys.ts";

/** A migration tool is named for the agent's sake, and is nothing that a gate should run. */
const CHECKLIKE = ["lint", "typecheck", "build", "format"] as const;

/** The faults of project-context.yaml, and the commands in it that look as if the gate ran them. */
export function* checkProjectContext(project: Project): Iterable<Fault> {
  const { data, at, faults } = project.yaml("project_context");
  yield* faults;
  yield* unknownKeys(project.yaml("project_context"), ["needs", "tests", "checks", "hosts"], "slips");
  const checks = Object.entries(data?.checks ?? {});
  for (const name of CHECKLIKE) {
    const command = data?.needs?.commands?.[name]?.trim();
    const isRun = checks.some(
      ([other, check]) => other === name || (typeof check === "string" ? check : check.command)?.trim() === command,
    );
    if (command && !isRun) yield fault("project.command_not_run", at("needs", "commands", name), { name, command });
  }
}
