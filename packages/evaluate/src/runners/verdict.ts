import { oneLine } from "@grimoire/base";
import type { TestRun } from "@grimoire/standard/internal/journals";
import { unvouchedStep } from "./masking.ts";
import type { TestResult } from "./runner.ts";
import type { SuiteResult } from "./suite.ts";

const FAILURES_SHOWN = 5;
const NOT_FOUND = 127;

interface Conditions {
  root: string;
  command: string;
  timeoutMs: number;
  /** Tests whose failure leaves the run green. */
  quarantined?: readonly string[];
}

/** Green needs both a clean report and a clean exit code. */
export function verdictOf(
  suite: SuiteResult,
  { root, command, timeoutMs, quarantined = [] }: Conditions,
): Pick<TestRun, "ok" | "cause" | "collected" | "tests"> {
  const named = (outcome: string) =>
    (suite.tests ?? []).flatMap((test) => (test.outcome === outcome ? [test.name] : [])).sort();
  const tests = { passed: named("passed"), failed: named("failed"), skipped: named("skipped") };
  const collected = suite.tests ? tests.passed.length + tests.failed.length : null;
  const counted = { collected, ...(suite.tests && { tests }) };
  const red = (cause: string) => ({ ...counted, ok: false, cause });
  const masked = suite.exitCode === 0 ? " The command exited with 0 all the same." : "";

  if (suite.timedOut) {
    return red(
      `The tests were stopped at the time limit of ${timeoutMs / 1000} s (tests.timeout_s in project-context.yaml).`,
    );
  }
  const failures = (suite.tests ?? []).filter(
    ({ name, outcome }) => outcome === "failed" && !isCovered(name, quarantined, tests.failed),
  );
  if (failures.length > 0) {
    return red(`${failures.length} of ${collected} tests failed.${masked}\n${listFailures(failures)}`);
  }
  if (suite.reportedFailure) return red(`The runner failed: ${suite.reportedFailure.replace(/\.$/, "")}.${masked}`);
  if (collected === 0) return { ...counted, ok: null, cause: "No test ran." };
  if (suite.exitCode === NOT_FOUND) {
    return red(
      `The shell did not find a program of "${command}". Install it, or set needs.commands.test-runner in project-context.yaml.`,
    );
  }
  if (suite.exitCode !== 0 && tests.failed.length === 0)
    return red(`The test command exited with ${suite.exitCode ?? "a signal"}.`);
  if (suite.leftRunning) return red("The tests left a process running, such as a server. It was stopped.");
  const unvouched = unvouchedStep(root, command, suite);
  if (unvouched !== undefined) {
    return red(
      `No runner reported on "${unvouched}", and the command hides the runner's exit code. Join its steps with &&, or declare a JUnit report.`,
    );
  }
  return { ...counted, ok: true };
}

/** Whether a failure is that of a test in quarantine, of one of its subtests, or of a parent that only they fail. */
function isCovered(name: string, quarantined: readonly string[], failed: readonly string[]): boolean {
  const isUnder = (child: string, parent: string) => child.startsWith(`${parent}/`) || child.startsWith(`${parent} > `);
  if (quarantined.some((one) => one === name || isUnder(name, one))) return true;
  const children = quarantined.length > 0 ? failed.filter((other) => isUnder(other, name)) : [];
  return children.length > 0 && children.every((child) => isCovered(child, quarantined, failed));
}

/** The first failures with the start of their messages, which a long output would have pushed out of the excerpt. */
function listFailures(failed: readonly TestResult[]): string {
  const shown = failed.slice(0, FAILURES_SHOWN).map(({ name, message = "" }) => {
    const start = oneLine(message).replace(/^(.{200}).+/, "$1…");
    return `- ${name}${start && `: ${start}`}`;
  });
  return [...shown, ...(failed.length > shown.length ? [`- and ${failed.length - shown.length} more`] : [])].join("\n");
}
