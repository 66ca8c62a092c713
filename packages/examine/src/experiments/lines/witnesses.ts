// Tries mutants in fresh processes. A failure counts only if a control run, with none switched on, does not have it.
import type { Bench } from "../../lab/bench.ts";
import type { Scope } from "../../lab/trial.ts";
import type { Start } from "../../runners/runner.ts";
import type { Budget } from "./budget.ts";
import { doJobs, type Job } from "./jobs.ts";
import { type Ending, giveOrders, readLog } from "./log.ts";

/** Some tests that can be started: through their runners, or as a program that answers for all by its exit code. */
export interface Witness {
  start: { scope: Scope } | { program: Start };
  /** The names of those that passed when they were surveyed, and how long that took at most. */
  expected: readonly string[];
  expectedMs: number;
}

/** `spared` are those of the mutants that were reached, where nothing failed. */
export type Testimony = { killers: string[] } | { spared: number[] } | "unfit" | "late";

const PATIENCE = { factor: 3, marginMs: 2000 };

const keyOf = ({ start }: Witness, marks: readonly number[]): string => JSON.stringify([start, marks]);

export class Hearing {
  /** The most marks that a process has reached without any mutant. Far more than that is a loop. */
  count = 0;
  readonly #controls = new Map<string, ReadonlySet<string>>();
  readonly #prepared = new Map<string, Ending>();

  constructor(
    readonly bench: Bench,
    readonly budget: Budget,
  ) {}

  /** Does in one process what will be asked of programs that take jobs. */
  async prepare(questions: readonly (readonly [Witness, marks: readonly number[]])[]): Promise<void> {
    const keys = new Map<Job, string>();
    for (const [witness, marks] of questions) {
      if (!("program" in witness.start)) continue;
      keys.set({ program: witness.start.program, marks, ...this.#limitsOf(witness) }, keyOf(witness, marks));
    }
    const endings = await doJobs(this.bench, this.budget, [...keys.keys()]);
    for (const [job, ending] of endings) this.#prepared.set(keys.get(job) ?? "", ending);
  }

  /** Whether a prepared job has failed on a mutant. */
  hasFailed = (witness: Witness, mark: number): boolean => this.#prepared.get(keyOf(witness, [mark]))?.passed === false;

  async hear(witness: Witness, marks: readonly number[]): Promise<Testimony> {
    const key = JSON.stringify([witness.start, witness.expected.length]);
    if (this.#controls.get(key)?.size === 0) return "unfit";
    const run = await this.#run(witness, marks);
    if (run === "late") return run;
    const spared = { spared: marks.filter((mark) => run.reached.includes(mark)) };
    if (run.passing.size === witness.expected.length) return spared;

    const known = this.#controls.get(key);
    const control = known ? { passing: known } : await this.#run(witness, []);
    if (control === "late") return control;
    this.#controls.set(key, control.passing);
    const killers = [...control.passing].filter((name) => !run.passing.has(name));
    return killers.length > 0 ? { killers } : control.passing.size === witness.expected.length ? spared : "unfit";
  }

  /** With no mutant on. Nothing, if its tests do not pass. */
  async reachedBy(witness: Witness): Promise<number[]> {
    const run = await this.#run(witness, []);
    return run === "late" || run.passing.size === 0 ? [] : run.reached;
  }

  #limitsOf({ expectedMs }: Witness) {
    return { limit: 500_000 + 50 * this.count, limitMs: PATIENCE.factor * expectedMs + PATIENCE.marginMs };
  }

  async #run(witness: Witness, marks: readonly number[]) {
    const { bench, budget } = this;
    const { start, expected } = witness;
    const prepared = this.#prepared.get(keyOf(witness, marks));
    if (prepared) return { passing: new Set(prepared.passed ? expected : []), reached: prepared.reached };
    if (budget.leftMs === 0) return "late";

    const limits = this.#limitsOf(witness);
    giveOrders(bench.folder, marks, limits.limit);
    const limitMs = Math.min(limits.limitMs, budget.leftMs + 1);
    const started = performance.now();
    const ran = await ("scope" in start ? bench.run(start.scope, { limitMs }) : bench.start(start.program, limitMs));
    budget.spend(performance.now() - started);
    const passing = expected.filter((name) =>
      typeof ran === "boolean" ? ran : ran.results.get(name)?.outcome.status === "passed",
    );
    if (budget.leftMs === 0 && passing.length < expected.length) return "late";
    return { passing: new Set(passing), reached: readLog(bench.folder).hits.map(({ mark }) => mark) };
  }
}
