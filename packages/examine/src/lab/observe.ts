// Learns what tests do on a mixed tree, and blames the mixture only for what a control run does not show too.
import { runnerOf } from "../runners/all.ts";
import type { TestId } from "../runners/test.ts";
import type { Lab } from "./lab.ts";
import { keyOf, type Mode } from "./modes.ts";
import { type Observation, UNFIT } from "./observation.ts";
import type { Mixture, Scope, Trial } from "./trial.ts";

const NO_EVIDENCE: Observation = { status: "no_evidence", cause: UNFIT };

/** A test, with the file to start its runner on. */
export interface Placed {
  name: string;
  id: TestId;
  file: string | undefined;
}

export interface Watched extends Placed {
  /** A test of the changed tree that must pass in the same mode, before this one's failure means anything. */
  control: Placed | undefined;
}

export interface Observer {
  /** `first` is a trial of the mixture that has run already. */
  observe(mixture: Mixture, tests: readonly Watched[], first?: Trial): Promise<Map<string, Observation>>;
  /** Those of the changed tree's tests that do not pass in a mode. Each is tried once. */
  unfitAmong(tests: readonly Placed[], mode: Mode): Promise<Set<string>>;
  /** Takes note of tests that passed in a mode on a tree that behaves as the changed one, which spares their control. */
  vouchFor(names: Iterable<string>, mode: Mode): void;
}

/** `prepares`: the test command may make something from the source, which the runners alone would find ready. */
export function observerOf(lab: Lab, { prepares }: { prepares: boolean }): Observer {
  const controls = new Map<string, boolean>();
  const isFit = ({ name }: Placed, mode: Mode) => controls.get(`${keyOf(mode)} ${name}`);

  async function unfitAmong(tests: readonly Placed[], mode: Mode): Promise<Set<string>> {
    const untried = tests.filter((test) => isFit(test, mode) === undefined);
    const { results } = untried.length > 0 ? await lab.control(scopeOf(untried), mode) : { results: undefined };
    for (const { name } of untried) {
      controls.set(`${keyOf(mode)} ${name}`, results?.get(name)?.outcome.status === "passed");
    }
    return new Set(tests.flatMap((test) => (isFit(test, mode) ? [] : test.name)));
  }

  /** What can be believed of the tests in one mode. */
  async function observeIn(mode: Mode, mixture: Mixture, tests: readonly Watched[], given?: Trial) {
    const run = async (first?: Trial) =>
      first && leftByCrash(tests, first).length === 0
        ? first
        : lab.onOneTree(mixture, mode, async (start) => runEach(start, tests, first ?? (await start(scopeOf(tests)))));
    const controlsFor = ({ results }: Trial) =>
      tests.flatMap(({ name, control }) => (results.get(name)?.outcome.status === "passed" ? [] : (control ?? [])));

    // A trial of other source is expected to fail, so its control need not wait. On one network they could share a port.
    const isAlongside = mixture.varies === "source" && mode.network === "own" && (await lab.hasRoom());
    const [running, allControls] = [run(given), tests.flatMap(({ control }) => control ?? [])];
    if (isAlongside) await Promise.allSettled([running, unfitAmong(allControls, mode)]);
    let trial = await running;
    let unfit = await unfitAmong(controlsFor(trial), mode);
    if (lab.wasHurried(trial)) {
      trial = await run();
      unfit = await unfitAmong(controlsFor(trial), mode);
    }
    const anyPassed = tests.some(({ name }) => observationOf(trial, name).status === "passed");
    const leak = anyPassed && mixture.varies === "source" ? await lab.leakIn(mode) : undefined;
    return tests.flatMap(({ name, control }): [string, Observation][] => {
      const seen = observationOf(trial, name);
      if (seen.status !== "passed") return control && unfit.has(control.name) ? [] : [[name, seen]];
      return [[name, leak ? { status: "no_evidence", cause: leak } : seen]];
    });
  }

  async function observe(mixture: Mixture, tests: readonly Watched[], first?: Trial) {
    const seen = new Map<string, Observation>();
    const modes = tests.length > 0 ? await lab.modesFor(mixture.varies) : [];
    const others = modes.filter((mode) => !first || keyOf(mode) !== keyOf(first.mode));
    let unconfirmed: Watched[] = [];
    for (const mode of first ? [first.mode, ...others] : others) {
      const open = [...tests.filter(({ name }) => !seen.has(name)), ...(mode.start === "command" ? unconfirmed : [])];
      const able = open.filter(({ control }) => !control || isFit(control, mode) !== false);
      if (able.length === 0) continue;
      const found = new Map(await observeIn(mode, mixture, able, mode === first?.mode ? first : undefined));
      for (const [name, observation] of found)
        if (!seen.has(name) || observation.status !== "no_evidence") seen.set(name, observation);

      const skipsPreparation = prepares && mixture.varies === "source" && mode.start === "runners";
      unconfirmed = [
        ...unconfirmed.filter(({ name }) => !found.has(name)),
        ...able.filter(({ name }) => skipsPreparation && found.get(name)?.status === "passed"),
      ];
    }
    return new Map(tests.map(({ name }) => [name, seen.get(name) ?? NO_EVIDENCE] as const));
  }

  function vouchFor(names: Iterable<string>, mode: Mode): void {
    for (const name of names) controls.set(`${keyOf(mode)} ${name}`, true);
  }

  return { observe, unfitAmong, vouchFor };
}

function observationOf({ results, hungAfterMs }: Trial, name: string): Observation {
  const unreported: Observation =
    hungAfterMs === undefined
      ? { status: "unloaded" }
      : { status: "failed", kind: "hung", message: "It does not end." };
  return results.get(name)?.outcome ?? unreported;
}

/** The least that runs these tests. */
const scopeOf = (tests: readonly Placed[]): Scope => ({
  tests: tests.map(({ id }) => id),
  files: [...new Set(tests.flatMap(({ file }) => file ?? []))],
  whole: tests.some(({ file }) => file === undefined),
});

/** The tests that the crash of another may have taken with it. */
function leftByCrash(tests: readonly Placed[], { results }: Trial): Placed[] {
  const hasFailure = [...results.values()].some(({ outcome }) => outcome.status === "failed");
  return tests.filter(({ name, id }) => hasFailure && !results.has(name) && runnerOf(id.runner)?.stopsAtCrash);
}

/** Starts those again, for as long as that brings more of them to an end. */
async function runEach(
  start: (scope: Scope) => Promise<Trial>,
  tests: readonly Placed[],
  trial: Trial,
): Promise<Trial> {
  const left = leftByCrash(tests, trial);
  const next = left.length > 0 ? await start(scopeOf(left)) : undefined;
  if (!next || !left.some(({ name }) => next.results.has(name))) return trial;
  const { results } = await runEach(start, left, next);
  return { ...trial, results: new Map([...results, ...trial.results]) };
}
