import { delimiter } from "node:path";
import type { Environment } from "@grimoire/base";
import { describeFailures, type Launch, runSuite } from "@grimoire/examine/internal";
import type { RunOptions } from "../runners/record.ts";
import type { Copy, Mixture } from "./copy.ts";
import { importsIn, launchesFor } from "./relaunch.ts";

/** A mixture that runs this many times longer than the tests need, and at least so long, has hung. */
const HANG = { factor: 3, leastMs: 20_000 };

/** The run of the working tree that the counter-runs are held against. */
export interface Suite {
  command: string;
  junitPath?: string | undefined;
  /** Empty when no runner that we know was seen starting. */
  launches: readonly Launch[];
  durationMs: number;
}

/** What to run: some files, and of those at least some tests. `whole` leaves the choice to the test command. */
export interface Scope {
  files: readonly string[];
  tests?: readonly string[];
  whole?: boolean;
}

export interface TestResult {
  outcome: "passed" | "failed" | "skipped";
  kind?: string;
}

export interface CounterRun {
  results: Map<string, TestResult>;
  /** What failed outside any test, such as a file that could not be loaded. */
  failure: string | undefined;
  hung: boolean;
  /** It had the builds of the checkout, so what it loaded may be the new source, whatever the mixture. */
  hadBuilds: boolean;
}

/**
 * How the tests are started in the copy, from the cheapest way on: their runners alone; the project's command, which
 * may build first; their runners, on the builds of the checkout.
 */
const WAYS = ["runners", "command", "builds"] as const;

export interface CounterRuns {
  /** Runs the tests on a mixture, and believes what they say. */
  run(label: string, mixture: Mixture, scope: Scope): Promise<CounterRun>;
  /**
   * Runs them too, but before anything is blamed on the mixture, `witnesses` must pass in the unmixed copy. Without
   * them nothing is blamed. Gives those that do not pass there either.
   */
  controlled(
    label: string,
    mixture: Mixture,
    scope: Scope,
    witnesses: (run: CounterRun) => readonly string[],
  ): Promise<CounterRun & { unfit: ReadonlySet<string> }>;
}

/** The examination's time limit has passed. */
export class OutOfTime extends Error {}

export interface CounterRunOptions extends Pick<RunOptions, "onProgress" | "signal"> {
  env: Environment;
  /** As `performance.now()` has it. */
  deadline: number;
  fileOf(test: string): string | undefined;
}

export function counterRuns(copy: Copy, suite: Suite, options: CounterRunOptions): CounterRuns {
  const { deadline, fileOf, onProgress, signal } = options;
  const env = { ...options.env, ...copy.env };
  let launches = suite.launches;
  let way: (typeof WAYS)[number] = launches.length > 0 ? "runners" : "command";
  let patienceMs = Math.max(HANG.leastMs, HANG.factor * suite.durationMs);
  const passesUnmixed = new Map<string, boolean>();
  const unfitAmong = (tests: readonly string[]) => new Set(tests.filter((test) => !passesUnmixed.get(test)));

  async function start(direct: Launch[] | undefined, limitMs: number): Promise<CounterRun & { started: number }> {
    const left = deadline - performance.now();
    const imports = launches.flatMap((launch) => importsIn(copy, launch));
    const ran = await runSuite({
      command: suite.command,
      junit: suite.junitPath,
      root: copy.root,
      launches: direct,
      env: {
        ...env,
        PYTHONPATH: [...new Set(imports), copy.inward(env.PYTHONPATH ?? "")].filter(Boolean).join(delimiter),
      },
      timeoutMs: Math.min(left, limitMs),
      signal,
    });
    signal?.throwIfAborted();
    if (ran.timedOut && left <= limitMs) throw new OutOfTime();
    if (launches.length === 0) launches = ran.launches;
    const named = ran.tests.map(
      ({ name, outcome }) => [copy.outward(name), { ...outcome, outcome: outcome.status }] as const,
    );
    const failure = describeFailures(ran.failures) || (ran.hasReport ? undefined : ran.outputTail);
    return {
      results: new Map(named),
      failure,
      hung: ran.timedOut,
      hadBuilds: way === "builds",
      started: ran.launches.length,
    };
  }

  async function run(label: string, mixture: Mixture, scope: Scope, limitMs = patienceMs): Promise<CounterRun> {
    onProgress?.({ step: "examination", subject: label });
    copy.show(mixture, way === "builds");
    const direct = () => launchesFor(copy, launches, scope);
    if (way !== "command" && !scope.whole && direct().length > 0) return start(direct(), limitMs);
    const whole = await start(undefined, limitMs);
    // As in `lint && tsc && test`, the command may stop before the runner on a mixed tree.
    const stoppedEarly = scope.tests?.some((test) => !whole.results.has(test)) ?? whole.started < launches.length;
    if (whole.hung || !stoppedEarly || direct().length === 0) return whole;
    const rest = await start(direct(), limitMs);
    return { ...rest, results: new Map([...rest.results, ...whole.results]) };
  }

  /** Those of the tests that do not pass in the unmixed copy. */
  async function control(tests: readonly string[]): Promise<string[]> {
    const scope = scopeOf(tests, fileOf);
    const started = performance.now();
    const { results } = await run("the unchanged copy", new Map(), scope, Number.POSITIVE_INFINITY);
    patienceMs = Math.max(patienceMs, HANG.factor * (performance.now() - started));
    return tests.filter((test) => results.get(test)?.outcome !== "passed");
  }

  /** Moves on to the first way in which most of the tests pass. */
  async function findWay(tests: readonly string[]): Promise<void> {
    let best = { way, unfit: await control(tests) };
    for (const next of WAYS.slice(WAYS.indexOf(way) + 1, copy.hasBuilds ? undefined : -1)) {
      if (best.unfit.length === 0) break;
      way = next;
      const unfit = await control(tests);
      if (unfit.length < best.unfit.length) best = { way, unfit };
    }
    way = best.way;
    for (const test of tests) passesUnmixed.set(test, !best.unfit.includes(test));
  }

  return {
    run,
    async controlled(label, mixture, scope, witnesses) {
      const [wayBefore, waitedMs] = [way, patienceMs];
      const first = await run(label, mixture, scope);
      const wanted = witnesses(first);
      if (wanted.some((test) => !passesUnmixed.has(test))) await findWay(wanted);
      if (way === wayBefore && !(first.hung && patienceMs > waitedMs)) return { ...first, unfit: unfitAmong(wanted) };
      const second = await run(label, mixture, scope);
      const others = witnesses(second);
      if (others.some((test) => !passesUnmixed.has(test))) await findWay(others);
      return { ...second, unfit: unfitAmong(others) };
    },
  };
}

/** The least that runs these tests. */
export function scopeOf(tests: readonly string[], fileOf: (test: string) => string | undefined): Scope {
  const files = tests.map(fileOf);
  return { tests, files: [...new Set(files.filter((file) => file !== undefined))], whole: files.includes(undefined) };
}
