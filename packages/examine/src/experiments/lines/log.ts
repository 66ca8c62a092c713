// The folder through which the engine and the instrumented code speak.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Start } from "../../runners/runner.ts";

/** What a runner's replay.* is told. */
export interface ReplayOrders {
  mutants: readonly number[];
  /** Only the tests with these titles try them. Default: all. */
  only?: readonly string[] | undefined;
  /** The tests with these titles try the `telling` mutants until they have killed one themselves. */
  graded: readonly string[];
  telling: readonly number[];
  /** As `Date.now()` has it. */
  until: number;
}

/** What it says of one test. */
interface Replayed {
  file: string;
  titles: string[];
  reached: number[];
  killed: number[];
  /** It passed with these on, and reached them. */
  spared: number[];
  /** After this mutant, it no longer passed without one. */
  spoilt?: number;
}

/** A mark that was reached outside any replayed test. */
interface Hit {
  mark: number;
  /** Words that may tell which test reached it, such as a stack. */
  hint: string;
  /** How to start its process again, where that is a program of tests. */
  program: Start | undefined;
}

export interface Log {
  replays: Replayed[];
  hits: Hit[];
  /** About the most marks that one process reached, counting repeats. */
  count: number;
  /** The mutants that were on in a process that hung or died. */
  stuck: number[];
}

/** Empties the log. A process that reaches more than `limit` marks is ended; 0 is no limit. */
export function giveOrders(folder: string, switchedOn: readonly number[], limit: number, replay?: ReplayOrders): void {
  rmSync(join(folder, "log"), { recursive: true, force: true, maxRetries: 3 });
  mkdirSync(join(folder, "log"));
  writeFileSync(join(folder, "orders"), [limit, ...switchedOn].join(" "));
  if (replay) writeFileSync(join(folder, "replay.json"), JSON.stringify(replay));
}

/** By name, without the ending. A worker may remove its sign meanwhile. */
function textsIn(folder: string, ending: string): Map<string, string> {
  const names = readdirSync(join(folder, "log")).filter((name) => name.endsWith(ending));
  const read = (name: string) => {
    try {
      return readFileSync(join(folder, "log", name), "utf8");
    } catch {
      return "";
    }
  };
  return new Map(names.map((name) => [name.slice(0, -ending.length), read(name)]));
}

const signsIn = (folder: string) => [...textsIn(folder, ".try").values()].map((text) => text.split(" ").map(Number));

/** Whether a mutant has been on for longer than its test was given, or a run that has replayed goes on past `lastMs`. */
export const isOverdue = (folder: string, lastMs: number): boolean =>
  signsIn(folder).some(([, until]) => until && until < Date.now()) ||
  (lastMs < Date.now() && textsIn(folder, ".jsonl").size > 0);

export function readLog(folder: string): Log {
  const programs = textsIn(folder, ".start");
  const log: Log = { replays: [], hits: [], count: 0, stuck: signsIn(folder).flatMap(([mark]) => mark || []) };
  for (const [process, text] of textsIn(folder, ".hits")) {
    const program = programOf(programs.get(process));
    for (const [, first, rest = ""] of text.matchAll(/^(\w+) (.*)$/gm)) {
      if (first === "count") log.count = Math.max(log.count, Number(rest));
      else log.hits.push({ mark: Number(first), hint: rest, program });
    }
  }
  const lines = [...textsIn(folder, ".jsonl").values()].flatMap((text) => text.split("\n"));
  // The last line of a process that was stopped may be torn.
  log.replays = lines.flatMap((line) => (line.endsWith("}") ? JSON.parse(line) : []));
  return log;
}

export interface Ending {
  passed: boolean;
  reached: number[];
}

/** Of the jobs that one process has finished, in order. */
export function readJobs(folder: string): Ending[] {
  const [done, hits] = [textsIn(folder, ".done"), [...textsIn(folder, ".hits")]];
  return Array.from({ length: done.size }, (_, job) => job).flatMap((job) => {
    const own = hits.flatMap(([name, text]) => (name.startsWith(`${job}-`) && text.match(/^\d+/gm)) || []);
    return done.get(`${job}`) ? { passed: done.get(`${job}`) === "true", reached: own.map(Number) } : [];
  });
}

function programOf(description: string | undefined): Start | undefined {
  const [cwd, argv, variables] = description?.split("\u0001") ?? [];
  if (!cwd || !argv || variables === undefined) return undefined;
  const pairs = variables.split("\0").flatMap((pair) => (pair ? [pair.split(/=(.*)/s, 2)] : []));
  return { cwd, argv: argv.split("\0"), env: Object.fromEntries(pairs) };
}
