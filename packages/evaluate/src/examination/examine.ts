import { gitProblem } from "@grimoire/base";
import type { TestRun } from "@grimoire/standard/internal/journals";
import type { Project } from "@grimoire/standard/internal/project";
import { listedUnder } from "@grimoire/standard/internal/runs";
import type { Change } from "../change/files.ts";
import { textNow } from "../change/files.ts";
import { revertedBy } from "../change/revert.ts";
import type { Sided } from "../change/sides.ts";
import { sidesOf } from "../change/sides.ts";
import type { RunOptions } from "../runners/record.ts";
import { knownCommand, timeLimitOf } from "../runners/record.ts";
import type { Started } from "../runners/started.ts";
import { withCopy } from "./copy.ts";
import { counterRuns, OutOfTime, scopeOf } from "./counter-runs.ts";
import type { Wanted } from "./grades.ts";
import { gradeTests } from "./grades.ts";
import { locator } from "./locate.ts";
import type { OldTests } from "./old-tests.ts";
import { examineOldTests } from "./old-tests.ts";
import type { Subject } from "./subject.ts";
import { mixtureOf, runEach } from "./subject.ts";

const LATE = "the time limit";

export type Examination = NonNullable<TestRun["examination"]>;

/** The part of an examination that only running the tests can give. */
export type Observed = OldTests & Pick<Examination, "grades" | "failed_on_base" | "reverts">;

export interface Examining extends Started, RunOptions {
  run: TestRun;
  /** Default: the project's. */
  command?: string | undefined;
  /** The tests to grade, given those that may prove the change. */
  wanted(candidates: string[]): Wanted[];
  /** What an earlier examination of the same change and run saw. It is not looked at again. */
  known?: Examination | undefined;
}

/** Runs the tests on mixtures of the base's tree and the working tree, and says what that shows. */
export async function examine(
  project: Project,
  change: Change | undefined,
  examining: Examining,
): Promise<Observed & { files: Sided[] }> {
  const { run, launches } = examining;
  // More time may be given now.
  const known = examining.known?.cause?.startsWith(LATE) ? undefined : examining.known;
  const seen = observedIn(known);
  let inChangedFiles: string[] = [];
  // A change that adds no test may have extended or rewritten an old one.
  const candidates = () => (seen.added_tests.length > 0 ? seen.added_tests : inChangedFiles);
  const ungraded = () => withoutGraded(examining.wanted(candidates()), seen.grades);
  function giveUp(cause: string, { onOldTests }: { onOldTests: boolean }): Observed {
    const left = ungraded().map((test) => ({ ...test, grade: "not_examined" as const, cause }));
    return { ...seen, grades: [...seen.grades, ...left], ...(onOldTests && { cause }) };
  }
  if (!change) {
    const cause = gitProblem(project)?.cause ?? "there is no git commit to compare with";
    return { ...giveUp(cause, { onOldTests: true }), files: [] };
  }

  const files = await sidesOf(change, {
    reported: new Set(launches.flatMap(({ files }) => files)),
    commands: launches.map(({ argv, env }) => [...argv, env.NODE_OPTIONS].join(" ")).join(" "),
    isDeclared: await listedUnder(project, "paths"),
  });
  const { tests } = run;
  if (!tests) {
    const onOldTests = files.some(({ stored, oldTests }) => stored && oldTests !== "now");
    return { ...giveUp("the runner does not name its tests", { onOldTests }), files };
  }
  const fileOf = locator(change.tree, (path) => textNow(change, path));
  if (files.some(({ oldCode }) => oldCode !== "now")) {
    const changed = new Set(files.flatMap(({ path, oldTests }) => (oldTests === "now" ? [] : path)));
    inChangedFiles = changed.size > 0 ? tests.passed.filter((test) => changed.has(fileOf(test) ?? "")) : [];
  }
  if (known && ungraded().length === 0) return { ...seen, files };

  const timeoutMs = timeLimitOf(project, examining);
  const junitPath = project.yaml("project_context").data?.tests?.junit;
  const suite = {
    command: examining.command ?? knownCommand(project),
    junitPath,
    launches,
    durationMs: run.duration_ms ?? 0,
  };
  const options = { ...examining, env: change.env, deadline: performance.now() + timeoutMs, fileOf };
  let hasOldTests = known !== undefined;
  try {
    await withCopy(change, examining.startedAt, async (copy) => {
      const subject = { change, files, tests, fileOf, runs: counterRuns(copy, suite, options) };
      if (!hasOldTests) {
        Object.assign(seen, await examineOldTests(subject));
        hasOldTests = true;
        if (seen.old_tests.length > 0) seen.reverts = await revertedBy(change);
        seen.failed_on_base = await failingOnBase(subject, tests.failed);
      }
      seen.grades.push(...(await gradeTests(subject, ungraded())));
    });
    return { ...seen, files };
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    const cause = `${LATE} of ${timeoutMs / 1000} s passed (tests.timeout_s in project-context.yaml)`;
    return { ...giveUp(cause, { onOldTests: !hasOldTests }), files };
  }
}

function observedIn(known: Examination | undefined): Observed {
  const { old_tests = [], added_tests = [], grades = [], failed_on_base = [], reverts = [], cause } = known ?? {};
  const inTime = grades.filter((grade) => !grade.cause?.startsWith(LATE));
  return { cause, old_tests, added_tests, renamed: [], grades: inTime, failed_on_base, reverts };
}

function withoutGraded(wanted: readonly Wanted[], grades: readonly Wanted[]): Wanted[] {
  const keyOf = ({ test, preserves }: Wanted) => `${preserves} ${test}`;
  const open = new Map(wanted.map((one) => [keyOf(one), one]));
  for (const one of grades) open.delete(keyOf(one));
  return [...open.values()];
}

/** Those of the tests that fail on the base's own tree. */
async function failingOnBase(subject: Subject, tests: string[]): Promise<string[]> {
  if (tests.length === 0) return [];
  const mixture = mixtureOf(subject.files, () => "base");
  // In a copy in which nothing passes, any test would fail.
  const witnesses = () => subject.tests.passed.slice(0, 1);
  const first = await subject.runs.controlled("the base", mixture, scopeOf(tests, subject.fileOf), witnesses);
  const results = await runEach(subject, "the base", mixture, tests, first);
  return tests.filter((test) => first.unfit.size === 0 && !first.hadBuilds && results.get(test)?.outcome === "failed");
}
