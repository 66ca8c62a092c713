import type { Outline, Routine } from "../languages/outline.ts";
import type { Code } from "../languages/tokens.ts";

/** A changed file's functions, on both ends of the change. */
export interface Versions {
  path: string;
  before: Pick<Outline, "functions"> | undefined;
  after: Pick<Outline, "functions"> | undefined;
}

/** A function that left one file, and came to another with the same code. */
export interface Move {
  from: string;
  to: string;
  routine: Routine;
}

export function movesIn(files: readonly Versions[]): Move[] {
  const left = new Map<Code, string>();
  for (const { path, before, after } of files) {
    for (const { whole = "" } of onlyIn(before, after)) left.set(whole, path);
  }
  return files.flatMap(({ path: to, before, after }) =>
    onlyIn(after, before).flatMap((routine) => {
      const from = left.get(routine.whole ?? "");
      return from === undefined ? [] : { from, to, routine };
    }),
  );
}

function onlyIn(own: Versions["before"], other: Versions["before"]): Routine[] {
  const known = new Set(other?.functions.map(({ whole }) => whole));
  return own?.functions.filter(({ whole }) => whole !== undefined && !known.has(whole)) ?? [];
}
