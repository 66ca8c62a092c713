/** How often one task was dispatched, and how often that resolved it. */
export interface Series {
  trials: number;
  successes: number;
}

const MAX_K = 10;

/** The unbiased estimate C(successes, k) / C(trials, k) of the chance that k trials all succeed. */
function allSucceed({ trials, successes }: Series, k: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, successes - drawn) / (trials - drawn);
  return chance;
}

/** pass^k for each k, as the mean over the tasks that have at least k trials. */
export function passKCurve(all: readonly Series[]): { k: number; rate: number; tasks: number }[] {
  const curve = [];
  for (let k = 1; k <= MAX_K; k++) {
    const eligible = all.filter(({ trials }) => trials >= k);
    if (eligible.length === 0) break;
    const sum = eligible.reduce((total, series) => total + allSucceed(series, k), 0);
    curve.push({ k, rate: sum / eligible.length, tasks: eligible.length });
  }
  return curve;
}
