// How two versions of some test code compare. Pure.
import { differences } from "../change/hunks.ts";
import { type Code, piecesOf } from "../languages/tokens.ts";

const LIKENESSES = ["same", "renamed", "extended", "different"] as const;

/** `renamed`: it follows names that the source changed. `extended`: all of it is still there, and nothing is wrapped. */
export type Likeness = (typeof LIKENESSES)[number];

export type Comparison = (before: Code, after: Code) => Likeness;

export const leastAlike = (all: readonly Likeness[]): Likeness =>
  LIKENESSES.findLast((likeness) => all.includes(likeness)) ?? "same";

const NAME = /^[\p{L}_$][\p{L}\d_$]*$/u;
/** Stands for any name that the source lost or gained. */
const RENAMED = "\u0001";

/** `source` has both versions of each changed source file. */
export function comparisonFor(source: readonly { before: Code; after: Code }[]): Comparison {
  const namesIn = (end: "before" | "after") =>
    new Set(source.flatMap((file) => piecesOf(file[end]).filter((token) => NAME.test(token))));
  const [was, is] = [namesIn("before"), namesIn("after")];

  return (before, after) => {
    if (before === after) return "same";
    const [a, b] = [piecesOf(before), piecesOf(after)];
    const [inA, inB] = [new Set(a), new Set(b)];
    const old = a.map((token) => (was.has(token) && !is.has(token) && !inB.has(token) ? RENAMED : token));
    const now = b.map((token) => (is.has(token) && !was.has(token) && !inA.has(token) ? RENAMED : token));
    const hunks = differences(old, now);
    if (hunks.length === 0) return "renamed";
    const onlyInserts = hunks.every(
      ({ line, added, removed }) => removed === 0 && isBalanced(now.slice(line - 1, line - 1 + added)),
    );
    return onlyInserts ? "extended" : "different";
  };
}

const isBalanced = (tokens: readonly string[]): boolean =>
  tokens.filter((token) => /^[([{]$/.test(token)).length === tokens.filter((token) => /^[)\]}]$/.test(token)).length;
