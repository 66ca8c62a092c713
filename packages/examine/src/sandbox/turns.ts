/** Gives a function that runs at most `capacity` jobs at once, in the order in which they come. */
export function turnsOf(capacity: number): <T>(job: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let free = capacity;
  return async (job) => {
    if (free-- <= 0) await new Promise<void>((resume) => waiting.push(resume));
    return job().finally(() => {
      free++;
      waiting.shift()?.();
    });
  };
}
