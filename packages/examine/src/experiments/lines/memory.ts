// What one examination of the lines leaves for the next. Pure.
import { createHash } from "node:crypto";
import { posix } from "node:path";
import { isProse } from "@grimoire/base";
import type { Sided } from "../../change/sides.ts";
import type { Tree } from "../../change/tree.ts";
import { withoutExtension } from "../../languages/language.ts";
import { SOME_TEST, type Trace } from "./evidence.ts";

export interface Memory {
  /** A digest of all that it rests on, but for the files of tests. Marks are the same while this is. */
  ground: string;
  /** The changed files of tests, each with the id of its edit. */
  tests: Record<string, string>;
  traces: (Trace & { mark: number })[];
}

export type Basis = Pick<Memory, "ground" | "tests">;

/** `circumstances` are what else decides what the tests do, such as the base and the command. */
export function basisOf(files: readonly Sided[], circumstances: unknown): Basis {
  const others = files.filter(({ path, side }) => side !== "test" && !(side === "source" && isProse(path)));
  const described = JSON.stringify([circumstances, others.map(({ path, id }) => [path, id])]);
  return {
    ground: createHash("sha256").update(described).digest("hex"),
    tests: Object.fromEntries(files.flatMap(({ path, id, side }) => (side === "test" ? [[path, id]] : []))),
  };
}

export interface Recalled {
  /** What still holds. */
  traces: Map<number, Trace>;
  /** The files of tests to run first: those that were edited since or, where nothing holds, those that killed. */
  first: string[];
  holds: boolean;
}

/** What a file of tests showed holds while neither it nor anything else but other such files has changed. */
export function recall(
  memory: Memory | undefined,
  now: Basis,
  testFiles: readonly string[],
  read: Tree["read"],
): Recalled {
  const { ground, tests = {}, traces = [] } = memory ?? {};
  const edited = Object.keys({ ...tests, ...now.tests }).filter((path) => tests[path] !== now.tests[path]);
  const isBorrowed = (path: string) =>
    testFiles.some((other) => other !== path && read(other).includes(withoutExtension(posix.basename(path))));
  if (ground !== now.ground || edited.some(isBorrowed)) {
    return { traces: new Map(), first: [...new Set(traces.flatMap(({ killedBy }) => killedBy || []))], holds: false };
  }

  const isStale = (file: string | undefined) => (file === SOME_TEST ? edited.length > 0 : edited.includes(file ?? ""));
  const kept = traces.flatMap(({ mark, reachedBy, killedBy, isExhausted }): [number, Trace][] => {
    if (killedBy !== undefined) return isStale(killedBy) ? [] : [[mark, { reachedBy: [killedBy], killedBy }]];
    if (reachedBy.includes(SOME_TEST) && edited.length > 0) return [];
    return [[mark, { reachedBy: reachedBy.filter((file) => !isStale(file)), ...(isExhausted && { isExhausted }) }]];
  });
  return { traces: new Map(kept), first: edited, holds: true };
}
