// As the documents of S3, Qdrant and Weaviate ask: a few more attempts, each after a longer and random wait.
import { setTimeout as sleep } from "node:timers/promises";
import type { Wait } from "@grimoire/base";

const ATTEMPTS = 5;
const FIRST_WAIT_MS = 100;

export const isTransient = (status: number | null): boolean => [408, 429, 500, 502, 503, 504].includes(status ?? 0);

/** The wait that a Retry-After header asks for, in seconds or until a date. */
export function waitAskedBy(header = ""): number {
  return Math.max(0, (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0);
}

/**
 * The last outcome of `attempt`. `pauseAfter` gives the least wait before another, and nothing for an outcome that is
 * final. So is one that asks for a longer wait than a request may take.
 */
export async function retrying<T>(
  { timeoutMs, signal }: Wait,
  attempt: () => Promise<T>,
  pauseAfter: (outcome: T) => number | undefined,
): Promise<T> {
  for (let count = 1; ; count++) {
    const outcome = await attempt();
    const least = pauseAfter(outcome);
    if (least === undefined || least > timeoutMs || count === ATTEMPTS) return outcome;
    await sleep(least + FIRST_WAIT_MS * 2 ** (count - 1) * (0.5 + Math.random()), undefined, { signal });
  }
}
