const LEAST_MS = 20_000;

export const SPENT = "the budget ran out";

/** The time that mutants may take. */
export interface Budget {
  leftMs: number;
  spend(ms: number): void;
}

/** By default, twice what the suite took. */
export const budgetOf = (suiteMs: number, ms = Math.max(LEAST_MS, 2 * suiteMs)): Budget => ({
  leftMs: ms,
  spend(taken) {
    this.leftMs = Math.max(0, this.leftMs - Math.max(0, taken));
  },
});
