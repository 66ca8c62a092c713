// Runs tests on mixed trees, each in a sandbox, within the examination's time.
import type { Change } from "../change/change.ts";
import { type Edit, layoutOf } from "../change/edits.ts";
import type { Launch } from "../runners/runner.ts";
import { launchesFor } from "../runners/select.ts";
import { runSuite, type SuiteRun } from "../runners/suite.ts";
import type { RunFailure, TestId, TestResult } from "../runners/test.ts";
import { byExitCode } from "./exit-code.ts";
import type { Loan } from "./loan.ts";
import { type Mode, modesFor, type Varies } from "./modes.ts";
import { PREBUILT } from "./observation.ts";

/** A trial that takes this many times longer than the tests need, and at least so long, has hung. */
const HANG = { factor: 3, leastMs: 20_000, margin: 1.2 };

/** A mixed tree. */
export interface Mixture {
  /** What people call it, such as `the old code`. */
  label: string;
  edits: readonly Edit[];
  varies: Varies;
  /** The command that runs its tests, where that is not today's. */
  command?: string | undefined;
}

/** What to run: some files, and of those at least some tests. `whole` leaves the choice to the test command. */
export interface Scope {
  files: readonly string[];
  tests?: readonly TestId[];
  whole?: boolean;
}

export interface Trial {
  mode: Mode;
  /** By name. */
  results: Map<string, TestResult>;
  failures: RunFailure[];
  /** How long it was given, if it did not end in that time. */
  hungAfterMs?: number;
}

export interface Lab {
  /** Whether two trials can run side by side. */
  hasRoom(): Promise<boolean>;
  /** Why a trial in a mode may run the checkout's code in place of its own. */
  leakIn(mode: Mode): Promise<string | undefined>;
  modesFor(varies: Varies): Promise<Mode[]>;
  /** Throws `OutOfTime` once the time is used up. */
  run(mixture: Mixture, scope: Scope, mode: Mode): Promise<Trial>;
  /** The same on the changed tree as it is. It cannot hang, and tells how long a trial may take. */
  control(scope: Scope, mode: Mode): Promise<Trial>;
  /** Whether a trial that hung was given less time than the control runs have since shown the tests to need. */
  wasHurried(trial: Trial): boolean;
}

export interface LabOptions {
  change: Change;
  loan: Loan;
  /** The run of the changed tree. */
  suite: {
    command: string;
    junit: string | undefined;
    launches: readonly Launch[];
    durationMs: number;
    hasReport: boolean;
  };
  /** As `performance.now()` has it. */
  deadline: number;
  onTrial?: ((label: string) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export class OutOfTime extends Error {}

const UNCHANGED: Mixture = { label: "the unchanged copy", edits: [], varies: "tests" };

export function openLab(options: LabOptions): Lab {
  const { loan, suite } = options;
  let slowestMs = suite.durationMs;
  const patienceMs = () => Math.max(HANG.leastMs, HANG.factor * slowestMs);
  return {
    hasRoom: async () => (await loan.take()).sandbox.capacity > 1,
    wasHurried: ({ hungAfterMs }) => hungAfterMs !== undefined && patienceMs() > hungAfterMs * HANG.margin,
    leakIn: async ({ builds, network }) => (builds === "shown" ? PREBUILT : (await loan.take()).sandbox.leak(network)),
    async modesFor(varies) {
      const { sandbox, builds } = await loan.take();
      return modesFor(varies, {
        hasLaunches: suite.launches.length > 0,
        hasBuilds: builds.length > 0,
        hasOwnNetwork: sandbox.kind === "overlay",
      });
    },
    run: (mixture, scope, mode) => runTrial(options, { mixture, scope, mode, limitMs: patienceMs() }),
    async control(scope, mode) {
      const started = performance.now();
      const trial = await runTrial(options, { mixture: UNCHANGED, scope, mode, limitMs: Number.POSITIVE_INFINITY });
      slowestMs = Math.max(slowestMs, performance.now() - started);
      return trial;
    },
  };
}

interface Plan {
  mixture: Mixture;
  scope: Scope;
  mode: Mode;
  limitMs: number;
}

async function runTrial(lab: LabOptions, { mixture, scope, mode, limitMs }: Plan): Promise<Trial> {
  const { change, suite, signal } = lab;
  const { root, env } = change;
  const { sandbox, builds } = await lab.loan.take();
  const files = layoutOf(change, mixture.edits, mode.builds === "hidden" ? builds : []);

  lab.onTrial?.(mixture.label);
  return sandbox.withTree({ files, network: mode.network }, async (place) => {
    async function start(launches?: readonly Launch[]): Promise<SuiteRun> {
      const leftMs = lab.deadline - performance.now();
      if (leftMs <= 0) throw new OutOfTime();
      const [command, timeoutMs] = [mixture.command ?? suite.command, Math.min(leftMs, limitMs)];
      const run = await runSuite({
        root,
        env,
        command,
        timeoutMs,
        junit: suite.junit,
        signal,
        place,
        launches,
        seen: suite.launches,
      });
      signal?.throwIfAborted();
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
    const stoppedEarly = whole.exitCode !== 0 && !whole.timedOut && whole.launches.length < suite.launches.length;
    return stoppedEarly && direct.length > 0 ? trialOf(await start(direct), whole) : trialOf(whole);
  });
}
