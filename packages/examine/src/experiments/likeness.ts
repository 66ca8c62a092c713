// How two versions of some test code compare. Pure.
import { differences } from "../change/hunks.ts";
import { type Code, piecesOf } from "../languages/tokens.ts";

const LIKENESSES = ["same", "renamed", "renamed_and_extended", "extended", "different"] as const;

/** `renamed`: it follows names that the source changed. `extended`: all of it is still there, and nothing is wrapped. */
export type Likeness = (typeof LIKENESSES)[number];

/** The names that something has on each end of the change. */
export type Names = Record<"before" | "after", ReadonlySet<string>>;

export const leastAlike = (all: readonly Likeness[]): Likeness =>
  LIKENESSES.findLast((likeness) => all.includes(likeness)) ?? "same";

const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;
/** Stands for any name that was lost or gained. */
const RENAMED = "\u0001";

/** Compares code, allowing for the names that each of `renaming` has on one end only. */
export function compare(before: Code, after: Code, renaming: readonly Names[]): Likeness {
  if (before === after) return "same";
  const [a, b] = [piecesOf(before), piecesOf(after)];
  const old = masked(a, b, (name) => renaming.some(({ before, after }) => before.has(name) && !after.has(name)));
  const now = masked(b, a, (name) => renaming.some(({ before, after }) => after.has(name) && !before.has(name)));
  const hunks = differences(old, now);
  if (hunks.length === 0) return "renamed";
  const onlyInserts = hunks.every(
    ({ line, added, removed }) => removed === 0 && isBalanced(now.slice(line - 1, line - 1 + added)),
  );
  if (!onlyInserts) return "different";
  return old.includes(RENAMED) ? "renamed_and_extended" : "extended";
}

/** A name that the code uses is masked in its strings too, where messages repeat it. */
function masked(own: readonly string[], other: readonly string[], isRenamed: (name: string) => boolean): string[] {
  const kept = new Set(other);
  const names = new Set(own.filter((token) => !kept.has(token) && isRenamed(token)));
  return own.map((token) => token.replace(WORD, (word) => (names.has(word) ? RENAMED : word)));
}

const isBalanced = (tokens: readonly string[]): boolean =>
  tokens.filter((token) => /^[([{]$/.test(token)).length === tokens.filter((token) => /^[)\]}]$/.test(token)).length;
