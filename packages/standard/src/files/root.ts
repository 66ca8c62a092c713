import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { existingFolder, failure, isFile, shellWord } from "@grimoire/base";
import { PATHS } from "./layout.ts";

export const isEnrolled = (folder: string): boolean => isFile(folder, PATHS.manifest) || isFile(folder, PATHS.board);

/** The nearest enrolled folder at or above `start`. */
export function findRoot(start: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (isEnrolled(folder)) return realpathSync(folder);
    if (dirname(folder) === folder) return undefined;
  }
}

/** A given root is taken literally; without one, the search goes up from the current folder. */
export function enrolledRoot(given: string | undefined): string {
  const folder = existingFolder(given ?? ".");
  const root = given === undefined ? findRoot(folder) : folder;
  if (root !== undefined && isEnrolled(root)) return root;
  const above = findRoot(folder);
  throw failure(
    "not_enrolled",
    `${folder} is not enrolled: it has no ${PATHS.manifest}.`,
    above ? `Give the root of the project that it is in: ${above}` : `grimoire init ${shellWord(folder)}`,
  );
}
