// Runs tests on mixed trees, each in a sandbox, within the examination's time.
import type { Sandbox } from "../sandbox/sandbox.ts";
import { type Bench, withBench } from "./bench.ts";
import { type Mode, modesFor, type Varies } from "./modes.ts";
import { PREBUILT } from "./observation.ts";
import { type LabOptions, type Mixture, OutOfTime, type Scope, type Trial } from "./trial.ts";

/** A trial that takes this many times longer than the tests need, and at least so long, has hung. */
const HANG = { factor: 3, leastMs: 20_000, margin: 1.2 };

export interface Lab {
  kind(): Promise<Sandbox["kind"]>;
  /** Whether two trials can run side by side. */
  hasRoom(): Promise<boolean>;
  /** Why a trial in a mode may run the checkout's code in place of its own. */
  leakIn(mode: Mode): Promise<string | undefined>;
  modesFor(varies: Varies): Promise<Mode[]>;
  /** Throws `OutOfTime` once the time is used up. */
  run(mixture: Mixture, scope: Scope, mode: Mode): Promise<Trial>;
  /** The same for several runs on one tree, which then share what it builds. */
  onOneTree<T>(mixture: Mixture, mode: Mode, work: (run: (scope: Scope) => Promise<Trial>) => Promise<T>): Promise<T>;
  /** The same on the changed tree as it is. It cannot hang, and tells how long a trial may take. */
  control(scope: Scope, mode: Mode): Promise<Trial>;
  /** Whether a trial that hung was given less time than the control runs have since shown the tests to need. */
  wasHurried(trial: Trial): boolean;
  /** Lends `work` the changed tree, for runs that share one build. */
  withBench<T>(mode: Mode, work: (bench: Bench) => Promise<T>): Promise<T>;
  /** Says what is about to run there. */
  announce(label: string): void;
  /** Gives `work` the whole time limit anew, and takes none of it from the other trials. Undefined if it passes. */
  inOwnTime<T>(work: () => Promise<T>): Promise<T | undefined>;
}

const UNCHANGED: Mixture = { label: "the unchanged copy", edits: [], varies: "tests" };

export function openLab({ timeoutMs, ...given }: Omit<LabOptions, "deadline"> & { timeoutMs: number }): Lab {
  const options = { ...given, deadline: performance.now() + timeoutMs };
  const { loan, suite } = options;
  const announce = (label: string) => options.onTrial?.(label);
  const within =
    (limitMs: () => number): Lab["onOneTree"] =>
    async ({ label, edits, command }, mode, work) => {
      await loan.take();
      announce(label);
      return withBench(options, edits, mode, (bench) =>
        work((scope) => bench.run(scope, { limitMs: limitMs(), command })),
      );
    };

  let slowestMs = suite.durationMs;
  const patienceMs = () => Math.max(HANG.leastMs, HANG.factor * slowestMs);
  return {
    announce,
    kind: async () => (await loan.take()).sandbox.kind,
    withBench: (mode, work) => withBench(options, [], mode, work),
    async inOwnTime(work) {
      const leftMs = options.deadline - performance.now();
      options.deadline = performance.now() + timeoutMs;
      try {
        return await work();
      } catch (error) {
        if (error instanceof OutOfTime) return undefined;
        throw error;
      } finally {
        options.deadline = performance.now() + leftMs;
      }
    },
    hasRoom: async () => (await loan.take()).sandbox.capacity > 1,
    wasHurried: ({ hungAfterMs }) => hungAfterMs !== undefined && patienceMs() > hungAfterMs * HANG.margin,
    leakIn: async ({ builds, network }) => (builds === "shown" ? PREBUILT : (await loan.take()).sandbox.leak(network)),
    async modesFor(varies) {
      const { sandbox, builds } = await loan.take();
      return modesFor(varies, {
        hasLaunches: suite.launches.length > 0,
        hasBuilds: builds.length > 0,
        hasOwnNetwork: sandbox.kind === "overlay",
        mayBuild: suite.preparation !== "none",
      });
    },
    onOneTree: within(patienceMs),
    run: (mixture, scope, mode) => within(patienceMs)(mixture, mode, (run) => run(scope)),
    async control(scope, mode) {
      const started = performance.now();
      const trial = await within(() => Number.POSITIVE_INFINITY)(UNCHANGED, mode, (run) => run(scope));
      slowestMs = Math.max(slowestMs, performance.now() - started);
      return trial;
    },
  };
}
