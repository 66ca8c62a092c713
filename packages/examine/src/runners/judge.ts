// Whether a run is green.
import { oneLine } from "@grimoire/base";
import { unvouchedStep } from "./masking.ts";
import { describeFailures } from "./report.ts";
import type { SuiteRun } from "./suite.ts";
import type { TestResult } from "./test.ts";

const FAILURES_SHOWN = 5;
const NOT_FOUND = 127;

interface Conditions {
  /** Where this process can read the project's package scripts. */
  root: string;
  command: string;
  timeoutMs: number;
  /** The names of tests whose failure leaves the run green. */
  quarantined?: readonly string[] | undefined;
}

export type Fault =
  "timed_out" | "no_test" | "tests_failed" | "runner_failed" | "not_found" | "exit_code" | "left_running" | "unvouched";

/** `cause` is a sentence or more. A run in which no test ran is neither green nor red. */
export type Judgement = { ok: true } | { ok: false | null; fault: Fault; cause: string };

/** Green needs both a clean report and a clean exit code. */
export function judgeRun(run: SuiteRun, { root, command, timeoutMs, quarantined = [] }: Conditions): Judgement {
  const red = (fault: Fault, cause: string): Judgement => ({ ok: false, fault, cause });
  const ran = run.tests.filter(({ outcome }) => outcome.status !== "skipped");
  const failed = ran.filter(({ outcome }) => outcome.status === "failed");
  const names = failed.map(({ name }) => name);
  const counted = failed.filter(({ name }) => !isCovered(name, quarantined, names));
  const masked = run.exitCode === 0 ? " The command exited with 0 all the same." : "";

  if (run.timedOut) return red("timed_out", `The tests were stopped at the time limit of ${timeoutMs / 1000} s.`);
  if (counted.length > 0)
    return red("tests_failed", `${counted.length} of ${ran.length} tests failed.${masked}\n${listFailures(counted)}`);
  if (run.failures.length > 0)
    return red("runner_failed", `The runner failed: ${describeFailures(run.failures).replace(/\.$/, "")}.${masked}`);
  if (run.hasReport && ran.length === 0) return { ok: null, fault: "no_test", cause: "No test ran." };
  if (run.exitCode === NOT_FOUND) return red("not_found", `The shell did not find a program of "${command}".`);
  if (run.exitCode !== 0 && failed.length === 0)
    return red("exit_code", `The test command exited with ${run.exitCode ?? "a signal"}.`);
  if (run.leftRunning)
    return red("left_running", "The tests left a process running, such as a server. It was stopped.");
  const unvouched = unvouchedStep(root, command, run);
  if (unvouched === undefined) return { ok: true };
  return red(
    "unvouched",
    `No runner reported on "${unvouched}", and the command hides the runner's exit code. Join its steps with &&, or declare a JUnit report.`,
  );
}

/** Whether a failure is that of a test in quarantine, of one of its subtests, or of a parent that only they fail. */
function isCovered(name: string, quarantined: readonly string[], failed: readonly string[]): boolean {
  const isUnder = (child: string, parent: string) => child.startsWith(`${parent}/`) || child.startsWith(`${parent} > `);
  if (quarantined.some((one) => one === name || isUnder(name, one))) return true;
  const children = quarantined.some((one) => isUnder(one, name)) ? failed.filter((other) => isUnder(other, name)) : [];
  return children.length > 0 && children.every((child) => isCovered(child, quarantined, failed));
}

/** The first failures with the start of their messages, which a long output would have pushed out of the excerpt. */
function listFailures(failed: readonly TestResult[]): string {
  const shown = failed.slice(0, FAILURES_SHOWN).map(({ name, outcome }) => {
    const start = oneLine(outcome.status === "failed" ? outcome.message : "").replace(/^(.{200}).+/, "$1…");
    return `- ${name}${start && `: ${start}`}`;
  });
  return [...shown, ...(failed.length > shown.length ? [`- and ${failed.length - shown.length} more`] : [])].join("\n");
}
