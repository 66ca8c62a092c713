import { join } from "node:path";
import { detectTestCommand, existingFolder, foldersUpToTop, repositoryTop, statusOf } from "@grimoire/base";
import { PATHS } from "./layout.ts";
import { enrolledRoot, findRoot } from "./root.ts";

/**
 * The enrolled root or, in a repository that has none, the given folder. Without one it is the nearest in which the hooks
 * have run, so that they see the gate's result, else the nearest that has tests.
 */
export function gatedRoot(given: string | undefined): string {
  const folder = existingFolder(given ?? ".");
  if (findRoot(folder) || !repositoryTop(folder)) return enrolledRoot(given);
  const above = given === undefined ? foldersUpToTop(folder) : [];
  const hasTests = (one: string) => statusOf(join(one, PATHS.projectContext)) || detectTestCommand(one);
  return above.find((one) => statusOf(join(one, PATHS.hooks))) ?? above.find(hasTests) ?? above.at(-1) ?? folder;
}
