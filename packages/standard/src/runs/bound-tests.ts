import { someOf } from "@grimoire/base";
import { fold } from "../files/terms.ts";
import type { TestRun } from "../generated/records.ts";

export interface BoundTests {
  /** Those that passed. */
  tests: string[];
  /** Why they prove nothing: some must match, and all that do must pass. */
  problem: string | undefined;
}

/** The tests of a run that a proof names. A full name wins over a test's own title, and that over a part of a name. */
export function boundTests(run: TestRun | undefined, part: string): BoundTests {
  if (!run?.tests)
    return { tests: [], problem: run ? "the run does not name its tests" : "the project has no test command" };
  const matches = new Set(testsMatching(Object.values(run.tests).flat(), part));
  const among = (names: string[] = []) => names.filter((name) => matches.has(name));
  const problems = [
    [among(run.quarantined?.map(({ name }) => name)), "is in quarantine"],
    [among(run.tests.failed), "failed"],
    [among(run.tests.skipped), "was skipped"],
  ] as const;
  const [names, what] = problems.find(([some]) => some.length > 0) ?? [];
  const problem = names
    ? `${someOf(names)} ${what}`
    : matches.size > 0
      ? undefined
      : "no test of the run has that in its name";
  return { tests: among(run.tests.passed), problem };
}

function testsMatching(names: string[], part: string): string[] {
  const wanted = fold(part);
  const holding = wanted === "" ? [] : names.filter((name) => fold(name).includes(wanted));
  const whole = holding.filter((name) => fold(name) === wanted);
  const titled = holding.filter((name) => [" > ", "::"].some((joint) => fold(name).endsWith(joint + wanted)));
  return [whole, titled].find((some) => some.length > 0) ?? holding;
}
