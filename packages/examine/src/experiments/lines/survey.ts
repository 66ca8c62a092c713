// Runs tests on the instrumented tree, to learn what each reaches. Runners that can try the mutants there and then.
import { relative, sep } from "node:path";
import type { Bench } from "../../lab/bench.ts";
import type { Scope } from "../../lab/trial.ts";
import { runnerOf } from "../../runners/all.ts";
import type { TestId, TestResult } from "../../runners/test.ts";
import type { Hunt } from "./hunt.ts";
import { giveOrders, isOverdue, type Log, readLog } from "./log.ts";

const WATCH_EVERY_MS = 200;
const MARGIN_MS = 20_000;

/** The files of its replays are from the project's root. */
export interface Survey extends Omit<Log, "stuck"> {
  scope: Scope;
  /** The names of the tests that passed, and of those that were heard of at all. */
  passed: Set<string>;
  reported: Set<string>;
  durationMs: number;
}

/**
 * Replay is unsound where it makes a test fail that has no mutant on. Those files are run again without the mutants that
 * are to blame or, if that does not help, without any replay. Their mutants are then left to fresh processes.
 */
export async function survey(hunt: Hunt, bench: Bench, scope: Scope, tests: readonly TestResult[]): Promise<Survey> {
  const found: Survey = {
    scope,
    passed: new Set(),
    reported: new Set(),
    durationMs: 0,
    replays: [],
    hits: [],
    count: 0,
  };
  const fromRoot = (file: string) => relative(hunt.subject.change.root, bench.outward(file)).replaceAll(sep, "/");
  const blamed = new Set<number>();
  let [left, replays] = [scope, hunt.isWarm];
  for (;;) {
    const started = performance.now();
    const { results } = await runOnce(hunt, bench, left, replays ? blamed : undefined);
    const log = readLog(bench.folder);
    found.durationMs = Math.max(found.durationMs, performance.now() - started);
    found.replays.push(...log.replays.map((one) => ({ ...one, file: fromRoot(one.file) })));
    found.hits.push(...log.hits);
    found.count = Math.max(found.count, log.count);
    for (const { name, outcome } of results.values()) {
      found.reported.add(name);
      if (outcome.status === "passed") found.passed.add(name);
    }

    const culprits = [...log.stuck, ...log.replays.flatMap(({ spoilt }) => spoilt ?? [])];
    const replayed = new Set(found.replays.map(({ file }) => file));
    // A test in a process that replayed nothing has failed for a cause of its own.
    const isApart = ({ file, runner }: TestId) =>
      culprits.length === 0 && file !== undefined && !replayed.has(file) && !runnerOf(runner)?.sharesProcess;
    const troubled = tests.filter(({ name, id }) => !found.passed.has(name) && !isApart(id));
    if (!replays || troubled.length === 0 || (log.replays.length === 0 && culprits.length === 0)) return found;
    replays = blamed.size === 0 && culprits.length > 0;
    for (const mark of culprits) blamed.add(mark);
    const files = new Set(troubled.map(({ id }) => id.file ?? ""));
    left = scope.whole || files.has("") ? scope : { files: [...files] };
  }
}

const titlesOf = (tests: readonly TestResult[]): string[] => tests.flatMap(({ id }) => id.titles.slice(-1));

/** Without `blamed`, nothing is replayed. */
async function runOnce(hunt: Hunt, bench: Bench, scope: Scope, blamed: ReadonlySet<number> | undefined) {
  const { evidence, budget, graded, isExclusive } = hunt;
  const { suiteMs } = hunt.subject;
  if (!blamed) {
    giveOrders(bench.folder, [], 0);
    return bench.run(scope, { limitMs: Number.POSITIVE_INFINITY });
  }
  const alive = evidence.alive().filter(({ mark }) => !blamed.has(mark));
  giveOrders(bench.folder, [], 0, {
    mutants: alive.map(({ mark }) => mark),
    only: isExclusive ? titlesOf(hunt.own) : undefined,
    graded: titlesOf(graded),
    telling: alive.flatMap(({ mark, kind }) => (kind === "nudge" || isExclusive ? mark : [])),
    until: budget.leftMs > 0 ? Date.now() + suiteMs + budget.leftMs : 0,
  });
  const lastMs = Date.now() + budget.leftMs + 3 * suiteMs + MARGIN_MS;
  const hung = new AbortController();
  const watch = setInterval(() => isOverdue(bench.folder, lastMs) && hung.abort(), WATCH_EVERY_MS);
  const started = performance.now();
  try {
    return await bench.run(scope, {
      limitMs: Number.POSITIVE_INFINITY,
      env: { GRIMOIRE_REPLAY: bench.folder },
      signal: hung.signal,
    });
  } finally {
    clearInterval(watch);
    if (readLog(bench.folder).replays.length > 0) budget.spend(performance.now() - started - suiteMs);
  }
}
