import { setImmediate } from "node:timers/promises";

const STRETCH_MS = 50;

/** To be awaited between the steps of long synchronous work. Now and then it lets a signal in, and throws its reason. */
export type Pace = () => Promise<void> | undefined;

export function paceOf(signal: AbortSignal | undefined): Pace {
  let since = performance.now();
  return () => {
    if (performance.now() - since < STRETCH_MS) return undefined;
    since = performance.now();
    return setImmediate().then(() => signal?.throwIfAborted());
  };
}
