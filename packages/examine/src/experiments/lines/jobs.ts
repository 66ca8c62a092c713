// Lets one process do the work of many starts, for a runtime that can load the project's code anew.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Bench } from "../../lab/bench.ts";
import type { Start } from "../../runners/runner.ts";
import type { Budget } from "./budget.ts";
import { type Ending, giveOrders, readJobs } from "./log.ts";

/** One start of a program of tests, with some mutants on. */
export interface Job {
  program: Start;
  marks: readonly number[];
  /** In marks reached, and in time. */
  limit: number;
  limitMs: number;
}

/** Gives the endings that can be believed. Jobs with mutants must follow one of the same tests that has none. */
export async function doJobs(bench: Bench, budget: Budget, jobs: readonly Job[]): Promise<[Job, Ending][]> {
  const done = jobs.length > 1 ? await inProcesses(bench, budget, jobs) : [];
  const reachable = new Set(done.flatMap(([, { reached }]) => reached));
  // Code in an archive is loaded only once, and so knows no later orders.
  const wasDeaf = ({ marks }: Job, { reached }: Ending) =>
    marks.some((mark) => reachable.has(mark) && !reached.includes(mark));
  return done.filter(([job, ending]) => !ending.passed || !wasDeaf(job, ending));
}

/** A mutant that ends its process is left out, and the next starts another. */
async function inProcesses(bench: Bench, budget: Budget, jobs: readonly Job[]): Promise<[Job, Ending][]> {
  const [first] = jobs;
  if (!first || budget.leftMs === 0) return [];
  const lines = jobs.map(({ program, marks, limit, limitMs }) =>
    [Math.ceil(limitMs), [limit, ...marks].join(" "), ...program.argv].join("\t"),
  );
  giveOrders(bench.folder, [], 0);
  writeFileSync(join(bench.folder, "jobs"), lines.join("\n"));
  const started = performance.now();
  await bench.start({ ...first.program, env: { ...first.program.env, GRIMOIRE_JOBS: "1" } }, budget.leftMs);
  budget.spend(performance.now() - started);

  const endings = readJobs(bench.folder);
  const done = jobs.flatMap((job, at): [Job, Ending][] => (endings[at] ? [[job, endings[at]]] : []));
  const [stuck, ...rest] = jobs.slice(endings.length);
  return stuck?.marks.length ? [...done, ...(await inProcesses(bench, budget, rest))] : done;
}
