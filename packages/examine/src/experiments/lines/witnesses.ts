// Tries mutants in fresh processes. A failure counts only if a control run, with none switched on, does not have it.
import type { Bench } from "../../lab/bench.ts";
import type { Scope } from "../../lab/trial.ts";
import type { Start } from "../../runners/runner.ts";
import type { Budget } from "./budget.ts";
import { giveOrders, readLog } from "./log.ts";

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

export class Hearing {
  /** The most marks that a process has reached without any mutant. Far more than that is a loop. */
  count = 0;
  readonly #controls = new Map<string, ReadonlySet<string>>();

  constructor(
    readonly bench: Bench,
    readonly budget: Budget,
  ) {}

  async hear(witness: Witness, marks: readonly number[]): Promise<Testimony> {
    const key = JSON.stringify([witness.start, witness.expected.length]);
    if (this.#controls.get(key)?.size === 0) return "unfit";
    const passing = await this.#passing(witness, marks);
    if (passing === "late") return passing;
    const reached = new Set(readLog(this.bench.folder).hits.map(({ mark }) => mark));
    const spared = { spared: marks.filter((mark) => reached.has(mark)) };
    if (passing.size === witness.expected.length) return spared;

    const control = this.#controls.get(key) ?? (await this.#passing(witness, []));
    if (control === "late") return control;
    this.#controls.set(key, control);
    const killers = [...control].filter((name) => !passing.has(name));
    return killers.length > 0 ? { killers } : control.size === witness.expected.length ? spared : "unfit";
  }

  /** With no mutant on. Nothing, if its tests do not pass. */
  async reachedBy(witness: Witness): Promise<number[]> {
    const passing = await this.#passing(witness, []);
    return passing === "late" || passing.size === 0 ? [] : readLog(this.bench.folder).hits.map(({ mark }) => mark);
  }

  async #passing({ start, expected, expectedMs }: Witness, marks: readonly number[]): Promise<Set<string> | "late"> {
    const { bench, budget } = this;
    if (budget.leftMs === 0) return "late";
    giveOrders(bench.folder, marks, 500_000 + 50 * this.count);
    const limitMs = Math.min(PATIENCE.factor * expectedMs + PATIENCE.marginMs, budget.leftMs + 1);
    const started = performance.now();
    const ran = await ("scope" in start ? bench.run(start.scope, { limitMs }) : bench.start(start.program, limitMs));
    budget.spend(performance.now() - started);
    const passing = expected.filter((name) =>
      typeof ran === "boolean" ? ran : ran.results.get(name)?.outcome.status === "passed",
    );
    return budget.leftMs === 0 && passing.length < expected.length ? "late" : new Set(passing);
  }
}
