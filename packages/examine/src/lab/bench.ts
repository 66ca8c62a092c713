// One tree of a sandbox, kept for as many runs as it is needed.
import { type Edit, editedBy, layoutOf } from "../change/edits.ts";
import type { Place } from "../runners/place.ts";
import type { Launch, Start } from "../runners/runner.ts";
import { launchesFor } from "../runners/select.ts";
import { runSuite, type SuiteRun } from "../runners/suite.ts";
import { layOut } from "../sandbox/layout.ts";
import { paceOf } from "../sandbox/pace.ts";
import { byExitCode } from "./exit-code.ts";
import type { Mode } from "./modes.ts";
import { type LabOptions, OutOfTime, type Scope, type Trial } from "./trial.ts";

export interface Bench extends Pick<Place, "outward"> {
  mode: Mode;
  /** An empty folder that the engine and the tests can both write to. */
  folder: string;
  /** Edits the tree further. */
  lay(edits: readonly Edit[]): Promise<void>;
  /** Throws `OutOfTime` once the examination's time is used up. */
  run(scope: Scope, conditions: Conditions): Promise<Trial>;
  /** Whether a program ends well within the time. */
  start(program: Start, limitMs: number): Promise<boolean>;
}

interface Conditions {
  /** After this long, it has hung. */
  limitMs: number;
  /** Default: today's. */
  command?: string | undefined;
  /** More variables. */
  env?: Record<string, string>;
  /** Stops this run alone. */
  signal?: AbortSignal;
}

export async function withBench<T>(
  lab: LabOptions,
  edits: readonly Edit[],
  mode: Mode,
  work: (bench: Bench) => Promise<T>,
): Promise<T> {
  const { change, signal } = lab;
  const { sandbox, builds } = await lab.loan.take();
  const files = layoutOf(change, edits, mode.builds === "hidden" ? builds : []);
  return sandbox.withTree({ files, network: mode.network }, (place) =>
    work({
      mode,
      folder: place.scratch,
      outward: place.outward,
      lay: (more) => layOut(editedBy(change, more), change.top, place, paceOf(signal)),
      run: (scope, conditions) => runOn(lab, place, mode, scope, conditions),
      async start({ cwd, argv: [command = "", ...args], env }, limitMs) {
        const { exitCode } = await place.run({ root: cwd, command, args, env, timeoutMs: limitMs, signal });
        signal?.throwIfAborted();
        return exitCode === 0;
      },
    }),
  );
}

async function runOn(lab: LabOptions, place: Place, mode: Mode, scope: Scope, conditions: Conditions): Promise<Trial> {
  const { change, suite } = lab;
  const { root } = change;
  const { limitMs, command = suite.command } = conditions;

  async function start(launches?: readonly Launch[]): Promise<SuiteRun> {
    const leftMs = lab.deadline - performance.now();
    if (leftMs <= 0) throw new OutOfTime();
    const run = await runSuite({
      root,
      env: { ...change.env, ...conditions.env },
      command,
      timeoutMs: Math.min(leftMs, limitMs),
      junit: suite.junit,
      signal: AbortSignal.any([lab.signal, conditions.signal].flatMap((one) => one ?? [])),
      place,
      launches,
      seen: suite.launches,
    });
    lab.signal?.throwIfAborted();
    if (run.timedOut && leftMs <= limitMs) throw new OutOfTime();
    return run;
  }
  // The base's command may name its tests where today's does not, or the reverse. A bad end may only be an early one.
  const isNameless = (run: SuiteRun) => !run.hasReport && (!suite.hasReport || (scope.whole && run.exitCode === 0));
  const trialOf = (...runs: SuiteRun[]): Trial => ({
    mode,
    results: new Map(
      runs
        .flatMap((run) => (isNameless(run) ? byExitCode(suite.command, run) : run.tests))
        .map((test) => [test.name, test]),
    ),
    failures: runs.flatMap((run) => run.failures),
    ...(runs.some((run) => run.timedOut) && { hungAfterMs: limitMs }),
  });

  const direct = launchesFor(suite.launches, scope, { root, view: place.view });
  if (mode.start === "runners" && !scope.whole && direct.length > 0) return trialOf(await start(direct));
  const whole = await start();
  // As in `lint && build && test`, a command may stop before its runners on a mixed tree.
  const stoppedEarly = !!whole.exitCode && whole.launches.length < suite.launches.length;
  return stoppedEarly && direct.length > 0 ? trialOf(await start(direct), whole) : trialOf(whole);
}
