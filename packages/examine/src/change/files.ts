// The changed files, as an examination gives them.

import type { Change } from "./change.ts";
import type { Hunk } from "./hunks.ts";
import { hunksOf } from "./hunks.ts";
import { movesIn, type Versions } from "./moved.ts";
import type { Side } from "./side.ts";
import type { Sided } from "./sides.ts";

export interface ExaminedFile {
  /** From the project's root. In a monorepo it may start with `../`. */
  path: string;
  status: "added" | "edited" | "deleted";
  side: Side;
  hunks: Hunk[];
  /** Where a function starts that came from another file with the same code. */
  moved: { line: number; from: string }[];
}

export async function describeFiles({ before, after }: Change, files: readonly Sided[]): Promise<ExaminedFile[]> {
  const versions: Versions[] = [];
  for (const { path, oldCode } of files) {
    if (oldCode) versions.push({ path, before: await before.outline(path), after: await after.outline(path) });
  }
  const moved = new Map<string, ExaminedFile["moved"]>(files.map(({ path }) => [path, []]));
  for (const { from, to, routine } of movesIn(versions)) moved.get(to)?.push({ line: routine.line, from });
  return files.map((file) => {
    const { path, status, side } = file;
    return { path, status, side, hunks: hunksOf(file), moved: moved.get(path) ?? [] };
  });
}
