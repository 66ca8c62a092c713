import diffSequences from "@jest/diff-sequences";
import type { ChangedFile } from "./change.ts";

/** Lines that take the place of others. */
export interface Hunk {
  /** Where it starts in the new text, from 1. */
  line: number;
  added: number;
  removed: number;
}

type Texts = Pick<ChangedFile, "before" | "after">;

export const linesOf = (text: string): string[] => (text ? text.replace(/^\uFEFF|\r?\n$/g, "").split(/\r?\n/) : []);

export const hunksOf = ({ before, after }: Texts): Hunk[] => differences(linesOf(before), linesOf(after));

export function differences(before: readonly string[], after: readonly string[]): Hunk[] {
  // What only one side has cannot match. Leaving it out keeps the diff of a whole rewrite linear.
  const shared = (own: readonly string[], other: ReadonlySet<string>) =>
    own.flatMap((item, at) => (other.has(item) ? at : []));
  const [a, b] = [shared(before, new Set(after)), shared(after, new Set(before))];
  const hunks: Hunk[] = [];
  let [from, to] = [0, 0];
  function reach(oldAt = before.length, newAt = after.length): void {
    if (oldAt > from || newAt > to) hunks.push({ line: to + 1, added: newAt - to, removed: oldAt - from });
    [from, to] = [oldAt + 1, newAt + 1];
  }
  diffSequences(
    a.length,
    b.length,
    (i, j) => before[a[i] ?? 0] === after[b[j] ?? 0],
    (length, i, j) => {
      for (let step = 0; step < length; step++) reach(a[i + step], b[j + step]);
    },
  );
  reach();
  return hunks;
}

/** The lines that a change adds to a file, but for blank ones. */
export function addedLines(file: Texts): { line: number; text: string }[] {
  const lines = linesOf(file.after);
  return hunksOf(file)
    .flatMap(({ line, added }) =>
      lines.slice(line - 1, line - 1 + added).map((text, at) => ({ line: line + at, text: text.trim() })),
    )
    .filter(({ text }) => text !== "");
}
