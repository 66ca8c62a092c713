// Tries mutants in fresh processes. A failure counts only if a control run, with none switched on, does not have it.
import type { Bench } from "../../lab/bench.ts";
import type { Scope } from "../../lab/trial.ts";
import type { Start } from "../../runners/runner.ts";
import type { Budget } from "./budget.ts";
import { giveOrders, readLog } from "./log.ts";

/** Some tests that can be started. */
export interface Witness {
  /** What passed when they were surveyed, and how long that took at most. */
  expected: readonly string[];
  expectedMs: number;
  /** What passes now. */
  run(limitMs: number): Promise<ReadonlySet<string>>;
  /** A control run, once one was needed. */
  control?: ReadonlySet<string>;
}

/** `spared` are those of the mutants that were reached, where nothing failed. */
export type Testimony = { killers: string[] } | { spared: number[] } | "unfit" | "late";

const PROGRAM = "its exit code";
const PATIENCE = { factor: 3, marginMs: 2000 };

export const runnersOn = (bench: Bench, scope: Scope, expected: readonly string[], expectedMs: number): Witness => ({
  expected,
  expectedMs,
  async run(limitMs) {
    const { results } = await bench.run(scope, { limitMs });
    return new Set(expected.filter((name) => results.get(name)?.outcome.status === "passed"));
  },
});

export const programOn = (bench: Bench, program: Start, expectedMs: number): Witness => ({
  expected: [PROGRAM],
  expectedMs,
  run: async (limitMs) => new Set((await bench.start(program, limitMs)) ? [PROGRAM] : []),
});

/** `count` is the most marks that a process reached without any mutant. */
export function hearingOn({ folder }: Bench, budget: Budget, count: () => number) {
  async function run(witness: Witness, marks: readonly number[]): Promise<ReadonlySet<string> | "late"> {
    const patienceMs = PATIENCE.factor * witness.expectedMs + PATIENCE.marginMs;
    if (budget.leftMs === 0) return "late";
    giveOrders(folder, marks, 500_000 + 50 * count());
    const started = performance.now();
    const passing = await witness.run(Math.min(patienceMs, budget.leftMs + 1));
    budget.spend(performance.now() - started);
    return budget.leftMs === 0 && passing.size < witness.expected.length ? "late" : passing;
  }

  return async (witness: Witness, marks: readonly number[]): Promise<Testimony> => {
    if (witness.control?.size === 0) return "unfit";
    const passing = await run(witness, marks);
    if (passing === "late") return passing;
    const reached = new Set(readLog(folder).hits.map(({ mark }) => mark));
    const spared = { spared: marks.filter((mark) => reached.has(mark)) };
    if (passing.size === witness.expected.length) return spared;

    const control = witness.control ?? (await run(witness, []));
    if (control === "late") return control;
    witness.control = control;
    const killers = [...control].filter((name) => !passing.has(name));
    return killers.length > 0 ? { killers } : control.size === witness.expected.length ? spared : "unfit";
  };
}
