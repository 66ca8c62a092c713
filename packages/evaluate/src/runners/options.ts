import { failure } from "@grimoire/base";
import { type Project, soundData } from "@grimoire/standard/internal/project";
import { testCommandOf } from "@grimoire/standard/internal/runs";

const DEFAULT_TIMEOUT_S = 600;

/** A step of the gate that runs the project's code. */
export interface GateProgress {
  step: "check" | "tests" | "examination";
  /** The check's name, the test command, or the tree that the examination runs on, such as `the old code`. */
  subject: string;
}

export interface RunOptions {
  /** Default: `tests.timeout_s` of project-context.yaml, else ten minutes. */
  timeoutMs?: number | undefined;
  /** For the mutants of the changed lines. Default: `tests.budget_s`, else twice the tests' time and at least 20 seconds. */
  budgetMs?: number | undefined;
  /** Receives the tests' output as it comes. */
  onOutput?: ((chunk: string) => void) | undefined;
  /** Told of each step before it starts. */
  onProgress?: ((step: GateProgress) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export const timeLimitOf = (project: Project, { timeoutMs }: RunOptions): number =>
  timeoutMs ?? (project.yaml("project_context").data?.tests?.timeout_s ?? DEFAULT_TIMEOUT_S) * 1000;

export function budgetOf(project: Project, { budgetMs }: RunOptions): number | undefined {
  const seconds = project.yaml("project_context").data?.tests?.budget_s;
  return budgetMs ?? (seconds && seconds * 1000);
}

/** The options of a run, without whatever else the caller's object holds. */
export const runOptionsOf = ({ timeoutMs, budgetMs, onOutput, onProgress, signal }: RunOptions): RunOptions => ({
  timeoutMs,
  budgetMs,
  onOutput,
  onProgress,
  signal,
});

/** For the commands that can do nothing without one. */
export function knownCommand(project: Project): string {
  soundData(project.yaml("project_context"));
  const command = testCommandOf(project);
  if (command !== undefined) return command;
  throw failure(
    "no_test_command",
    `No test command is known in ${project.root}.`,
    "Set needs.commands.test-runner in project-context.yaml, or give examine --command.",
  );
}
