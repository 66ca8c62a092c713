// The commands that a project has the gate run beside its tests.

import { isMaskOf, maskedOutput, maskSecrets, runInGroup } from "@grimoire/base";
import { commandEnvironment } from "@grimoire/examine/internal";
import type { Place } from "@grimoire/standard/internal/findings";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import type { TaskState } from "@grimoire/standard/internal/tasks";
import { excerptOf, portableIn } from "./excerpt.ts";
import { type RunOptions, timeLimitOf } from "./options.ts";

export interface DeclaredCheck {
  name: string;
  command: string;
  /** The first state that asks for it. */
  from: TaskState;
  place: Place;
}

export type CheckRun = NonNullable<TestRun["checks"]>[number];
export type CheckOutcome = Omit<CheckRun, "tree_fingerprint">;

export function declaredChecks(project: Project): DeclaredCheck[] {
  const { data, at } = project.yaml("project_context");
  return Object.entries(data?.checks ?? {}).flatMap(([name, entry]) => {
    const { command, from = "in_progress" } = typeof entry === "string" ? { command: entry } : entry;
    return command ? { name, command: command.trim(), from, place: at("checks", name) } : [];
  });
}

/** Runs one check in the checkout, or in a tree of a sandbox. */
export async function runCheck(
  project: Project,
  { name, command }: DeclaredCheck,
  options: RunOptions,
  place: { run: typeof runInGroup } = { run: runInGroup },
): Promise<CheckOutcome> {
  const { root, env } = project;
  const { signal } = options;
  const { write: onOutput, end } = maskedOutput(project, options.onOutput);
  const timeoutMs = timeLimitOf(project, options);
  const ran = await place.run({ root, command, env: commandEnvironment(env), timeoutMs, onOutput, signal });
  end();
  signal?.throwIfAborted();
  const outcome = { name, command: maskSecrets(command, project), ok: ran.exitCode === 0, exit_code: ran.exitCode };
  if (outcome.ok) return outcome;
  const cause = ran.timedOut
    ? `it was stopped at the time limit of ${timeoutMs / 1000} s (tests.timeout_s in project-context.yaml).`
    : `it exited with ${ran.exitCode ?? "a signal"}.`;
  return { ...outcome, cause, output_excerpt: excerptOf(portableIn(project)(ran.outputTail)) };
}

/** A check's recorded result, if it is of this command on this content. */
export const freshCheck = (
  { name, command }: DeclaredCheck,
  record: TestRun | undefined,
  digest: string | undefined,
): CheckRun | undefined =>
  record?.checks?.find((run) => run.name === name && isMaskOf(run.command, command) && run.tree_fingerprint === digest);
