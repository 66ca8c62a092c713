import { type Conditions, type Fault, judgeRun, type SuiteRun } from "@grimoire/examine/internal";
import type { TestRun } from "@grimoire/standard/internal/journals";

/** What takes the place of a cause's full stop, where a setting can mend the fault. */
const ENDINGS: Partial<Record<Fault, string>> = {
  timed_out: " (tests.timeout_s in project-context.yaml).",
  not_found: ". Install it, or set needs.commands.test-runner in project-context.yaml.",
};

/** What a record says of a run's result. */
export function verdictOf(
  run: SuiteRun,
  conditions: Conditions,
): Pick<TestRun, "ok" | "cause" | "collected" | "tests"> {
  const named = (status: string) => run.tests.flatMap(({ name, outcome }) => (outcome.status === status ? name : []));
  const tests = { passed: named("passed"), failed: named("failed"), skipped: named("skipped") };
  const counted = run.hasReport ? { collected: tests.passed.length + tests.failed.length, tests } : { collected: null };
  const judged = judgeRun(run, conditions);
  return judged.ok ? { ...counted, ok: true } : { ...counted, ok: judged.ok, cause: causeOf(judged) };
}

export function causeOf({ fault, cause }: { fault: Fault; cause: string }): string {
  const ending = ENDINGS[fault];
  return ending ? cause.slice(0, -1) + ending : cause;
}
