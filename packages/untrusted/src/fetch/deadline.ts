import { setMaxListeners } from "node:events";
import { runInNewContext } from "node:vm";
import { codeOf, FetchFailure, timedOut, tooComplex } from "../failure.ts";

/** Synchronous work holds the caller's event loop, so it gets no more than this of a long deadline. */
const LONGEST_BLOCK_MS = 10_000;

export interface Deadline {
  /** Aborts at the deadline, at the caller's request, or when the task ends. */
  signal: AbortSignal;
  /** Runs synchronous work, which no timer could interrupt, and stops it at the deadline. */
  compute<Result>(work: () => Result): Result;
  /** Runs a task that the page can do without, for `mostMs` or a third of the time left. Nothing if it fails. */
  spare<Result>(mostMs: number, task: (deadline: Deadline) => Promise<Result>): Promise<Result | undefined>;
}

/** Settles by the deadline, even when the task waits on something that cannot be cancelled, such as a name lookup. */
export async function withDeadline<Result>(
  timeoutMs: number,
  callerSignal: AbortSignal | undefined,
  task: (deadline: Deadline) => Promise<Result>,
): Promise<Result> {
  callerSignal?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  // Every request adds its own listeners.
  setMaxListeners(0, signal);
  const stopped = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  const forward = () => controller.abort(callerSignal?.reason);
  callerSignal?.addEventListener("abort", forward);
  const timer = setTimeout(() => controller.abort(timedOut(timeoutMs)), timeoutMs);
  const end = performance.now() + timeoutMs;

  function compute<Computed>(work: () => Computed): Computed {
    signal.throwIfAborted();
    const left = Math.max(1, Math.ceil(end - performance.now()));
    try {
      // Only `vm` can interrupt running code without a worker. What it runs is ours, never the page's.
      return runInNewContext("work()", { work }, { timeout: Math.min(left, LONGEST_BLOCK_MS) });
    } catch (error) {
      if (error instanceof RangeError) throw tooComplex("it exhausts the stack or the longest string");
      if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      throw left > LONGEST_BLOCK_MS
        ? tooComplex(`converting it takes over ${LONGEST_BLOCK_MS} ms`)
        : timedOut(timeoutMs);
    }
  }

  const spare: Deadline["spare"] = (mostMs, optional) =>
    withDeadline(Math.min(mostMs, (end - performance.now()) / 3), signal, optional).catch((error: unknown) => {
      signal.throwIfAborted();
      if (error instanceof FetchFailure) return undefined;
      throw error;
    });

  try {
    return await Promise.race([stopped, task({ signal, compute, spare })]);
  } finally {
    clearTimeout(timer);
    callerSignal?.removeEventListener("abort", forward);
    controller.abort();
  }
}
