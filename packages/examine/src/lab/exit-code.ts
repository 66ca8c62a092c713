// A command whose runner names no test counts as one test.
import type { ShellResult } from "@grimoire/base";
import type { TestId, TestResult } from "../runners/test.ts";

const RUNNER = "exit code";

export const isWholeCommand = ({ runner }: TestId): boolean => runner === RUNNER;

/** An exit code cannot tell a failed check from a missing name, so a failure counts as the weaker of the two. */
export function byExitCode(command: string, run: Pick<ShellResult, "exitCode" | "timedOut">): TestResult[] {
  if (run.timedOut) return [];
  const failed = { status: "failed", kind: "missing", message: `It exits with ${run.exitCode}.` } as const;
  return [
    {
      id: { runner: RUNNER, titles: [command] },
      name: command,
      outcome: run.exitCode === 0 ? { status: "passed" } : failed,
    },
  ];
}
