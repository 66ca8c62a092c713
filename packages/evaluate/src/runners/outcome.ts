import { maskSecrets } from "@grimoire/base";
import { type Fault, judgeRun, type SuiteRun } from "@grimoire/examine/internal";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { excerptOf, portableIn } from "./excerpt.ts";
import { type RunOptions, timeLimitOf } from "./options.ts";
import { quarantinedTests } from "./quarantine.ts";

/** What takes the place of a cause's full stop, where a setting can mend the fault. */
const ENDINGS: Partial<Record<Fault, string>> = {
  timed_out: " (tests.timeout_s in project-context.yaml).",
  not_found: ". Install it, or set needs.commands.test-runner in project-context.yaml.",
};

/** What a record says of a run. `mayFail` stands in for the tests in quarantine. */
export function outcomeOf(
  project: Project,
  suite: SuiteRun,
  { command, ...options }: RunOptions & { command: string },
  mayFail?: readonly string[],
): TestRun {
  const { root } = project;
  const portable = portableIn(project);
  const results = suite.tests.map(({ outcome, ...test }) => ({
    ...test,
    outcome: outcome.status === "failed" ? { ...outcome, message: portable(outcome.message) } : outcome,
  }));
  const named = (status: string) => results.flatMap(({ name, outcome }) => (outcome.status === status ? name : []));
  const tests = { passed: named("passed"), failed: named("failed"), skipped: named("skipped") };
  const flaky = results.flatMap(({ name, retried }) => (retried ? name : []));
  const quarantined = mayFail
    ? []
    : quarantinedTests(root).filter((one) => results.some(({ name }) => name === one.name));

  const judged = judgeRun(
    { ...suite, tests: results },
    {
      root,
      command,
      timeoutMs: timeLimitOf(project, options),
      quarantined: mayFail ?? quarantined.map(({ name }) => name),
    },
  );
  return {
    command: maskSecrets(command, project),
    ok: judged.ok,
    ...(!judged.ok && { cause: portable(judged.cause.replace(/\.$/, ENDINGS[judged.fault] ?? ".")) }),
    exit_code: suite.exitCode,
    duration_ms: Math.round(suite.durationMs),
    output_excerpt: excerptOf(portable(suite.outputTail)),
    runners: suite.runners,
    ...(suite.unread.length > 0 && { unread_runners: suite.unread }),
    ...(suite.hasReport ? { collected: tests.passed.length + tests.failed.length, tests } : { collected: null }),
    ...(flaky.length > 0 && { flaky }),
    ...(quarantined.length > 0 && { quarantined }),
  };
}
