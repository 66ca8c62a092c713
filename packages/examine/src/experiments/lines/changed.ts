// Which statements a change really adds or edits. Pure.
import { differences } from "../../change/hunks.ts";
import type { Statement, Statements } from "../../languages/statements.ts";
import { type Code, codeOf, piecesOf } from "../../languages/tokens.ts";

/** One end of a changed file: its statements, and all its tokens. */
export interface End {
  statements: Statements;
  source: Code;
}

export interface Difference {
  changed: Statement[];
  /** The code of the statements that the file loses. */
  lost: Code[];
  /** How many only moved here, or only follow a new name. */
  carried: number;
}

/** Stands for any name that one end declares, and the other does not have. */
const RENAMED = "\u0001";
/** As in `version = "1.2.3"`. */
const VERSION = /version\w*\0.*"v?\d+\.\d+[^"\0]*"$/is;

/** One for each file, in order. A statement may have moved from any of them. */
export function differencesIn(files: readonly { before: End; after: End }[]): Difference[] {
  const declared = (end: "before" | "after") => new Set(files.flatMap((file) => [...file[end].statements.bindings]));
  const [wasDeclared, isDeclared] = [declared("before"), declared("after")];

  const compared = files.map(({ before, after }) => {
    const [old, now] = [masked(before, after, wasDeclared), masked(after, before, isDeclared)];
    const hunks = differences(old, now);
    const gained = new Set(hunks.flatMap(({ line, added }) => Array.from({ length: added }, (_, at) => line - 1 + at)));
    const kept = countsOf(now.filter((_, at) => !gained.has(at)));
    const lost = before.statements.all.filter((_, at) => !takeFrom(kept, old[at] ?? ""));
    const known = new Set(before.statements.all.map(({ own }) => own));
    const renamed = after.statements.all.filter(({ own }, at) => !gained.has(at) && !known.has(own)).length;
    return { lost: lost.map(({ own }) => own), renamed, fresh: after.statements.all.filter((_, at) => gained.has(at)) };
  });

  const moving = countsOf(compared.flatMap(({ lost }) => lost));
  return compared.map(({ lost, renamed, fresh }) => {
    const written = fresh.filter(({ own }) => !takeFrom(moving, own));
    return {
      changed: written.filter(({ own }) => !VERSION.test(own)),
      lost,
      carried: renamed + fresh.length - written.length,
    };
  });
}

function masked(own: End, other: End, declared: ReadonlySet<string>): Code[] {
  const shared = new Set(piecesOf(other.source));
  const isRenamed = (token: string) => declared.has(token) && !shared.has(token);
  return own.statements.all.map((statement) =>
    codeOf(piecesOf(statement.own).map((token) => ({ text: isRenamed(token) ? RENAMED : token }))),
  );
}

function countsOf(codes: readonly Code[]): Map<Code, number> {
  const counts = new Map<Code, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  return counts;
}

function takeFrom(counts: Map<Code, number>, code: Code): boolean {
  const count = counts.get(code) ?? 0;
  counts.set(code, count - 1);
  return count > 0;
}
