// Which tests the base had, as far as the change can affect them, and what each does on the new source.
import type { Sided } from "../change/sides.ts";
import { type Observation, UNFIT } from "../lab/observation.ts";
import type { Placed } from "../lab/observe.ts";
import type { Mixture, Scope, Trial } from "../lab/trial.ts";
import { runnerOf } from "../runners/all.ts";
import type { TestResult } from "../runners/test.ts";
import { baseTree, inTurn, placed, type Subject, withStatus } from "./subject.ts";

interface BaseTest extends Pick<TestResult, "name" | "id"> {
  seen: Observation;
}

export interface BaseTests {
  tests: BaseTest[];
  /** No file of theirs failed to load on both sources. */
  isComplete: boolean;
  /** Those of the named tests that pass when they are tried once more. */
  passingAgain(names: readonly string[]): Promise<string[]>;
}

export async function runBaseTests(
  subject: Subject,
  changed: readonly Sided[],
  scope: Scope,
): Promise<BaseTests | { cause: string }> {
  const { files, tests, lab, baseCommand } = subject;
  const mixture: Mixture = {
    label: "the base's tests",
    edits: files.flatMap(({ oldTests }) => oldTests ?? []),
    varies: scope.whole ? "suite" : "tests",
    command: baseCommand,
  };
  const controlFor = await controlsIn(subject, scope);
  const first = await firstFitTrial(subject, mixture, scope, controlFor);
  if (!first) return { cause: UNFIT };
  if (first.hungAfterMs !== undefined) return { cause: "they do not end on the new source" };

  const atBase = (await mayLackTests(subject, changed, scope, first))
    ? await lab.run(baseTree(subject), scope, first.mode)
    : first;
  const ran = [...atBase.results.values(), ...first.results.values()].filter(
    ({ outcome }) => outcome.status !== "skipped",
  );

  const watched = await inTurn(new Map(ran.map((test) => [test.name, test])).values(), async (test) => {
    const own = await placed(subject.base, test);
    const now = tests.get(test.name);
    const isSpared = now?.outcome.status === "failed" || first.results.get(test.name)?.outcome.status === "passed";
    if (isSpared) return { ...own, control: undefined };
    return {
      ...own,
      control: now?.outcome.status === "passed" ? await placed(subject.today, now) : controlFor(own.file),
    };
  });
  const seen = await subject.observe(mixture, watched, first);
  return {
    tests: watched.map(({ name, id }) => ({ name, id, seen: seen.get(name) ?? { status: "unloaded" } })),
    isComplete: !isBroken(atBase),
    async passingAgain(names) {
      const asked = new Set(names);
      const again = await subject.observe(
        mixture,
        watched.filter(({ name }) => asked.has(name)),
      );
      return names.filter((name) => again.get(name)?.status === "passed");
    },
  };
}

/** Only the base's own tree can tell which tests a broken run has left out, or an edited recipe. */
async function mayLackTests(
  { base }: Subject,
  changed: readonly Sided[],
  scope: Scope,
  trial: Trial,
): Promise<boolean> {
  const results = [...trial.results.values()];
  const failed = withStatus(results, "failed");
  const heardFrom = new Set((await base.within(new Set(scope.files), results)).values());
  return (
    isBroken(trial) ||
    failed.some(({ id }) => runnerOf(id.runner)?.stopsAtCrash) ||
    // A failed test may be taken for the reason of a bad exit code that another file has caused.
    (failed.length > 0 && heardFrom.size < scope.files.length) ||
    changed.some(({ definesSuite, oldTests }) => definesSuite && !oldTests)
  );
}

const isBroken = ({ failures, results }: Trial): boolean => failures.length > 0 || results.size === 0;

type ControlFor = (file: string | undefined) => Placed | undefined;

/** For an old test that has no namesake today: a passing test of its file, else of the scope, else any. */
async function controlsIn({ tests, today }: Subject, scope: Scope): Promise<ControlFor> {
  const passing = withStatus(tests.values(), "passed");
  const near = new Map([...(await today.within(new Set(scope.files), passing))].map(([test, path]) => [path, test]));
  const controls = await inTurn([...near.values(), ...passing.slice(0, 1)], (test) => placed(today, test));
  const byFile = new Map(controls.map((control) => [control.file, control]));
  return (file) => byFile.get(file) ?? controls[0];
}

/** A trial in the first mode in which what does not load is not the sandbox's fault, else in which the least is. */
async function firstFitTrial(subject: Subject, mixture: Mixture, scope: Scope, controlFor: ControlFor) {
  const { lab } = subject;
  let best: { trial: Trial; unfit: number } | undefined;
  for (const mode of await lab.modesFor(mixture.varies)) {
    let trial = await lab.run(mixture, scope, mode);
    if (!isBroken(trial) && trial.hungAfterMs === undefined) return trial;

    const controls = [undefined, ...trial.failures.map(({ file }) => file)].flatMap((file) => controlFor(file) ?? []);
    const unfit = await subject.unfitAmong(controls, mode);
    if (lab.wasHurried(trial)) trial = await lab.run(mixture, scope, mode);
    if (unfit.size === 0) return trial;
    const works = withStatus(trial.results.values(), "passed").length > 0;
    if (works && (!best || unfit.size < best.unfit)) best = { trial, unfit: unfit.size };
  }
  return best?.trial;
}
