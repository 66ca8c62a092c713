import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { statusOf } from "../files/paths.ts";

/** The top of the git repository that holds a folder, where CI's paths start. Undefined outside any. */
export function repositoryTop(folder: string): string | undefined {
  for (let above = resolve(folder); ; above = dirname(above)) {
    if (statusOf(join(above, ".git"))) return above;
    if (dirname(above) === above) return undefined;
  }
}

/** A folder, then each one above it as far as the repository's top. */
export function foldersUpToTop(start: string): string[] {
  const folder = resolve(start);
  return (repositoryTop(folder) ?? folder) === folder ? [folder] : [folder, ...foldersUpToTop(dirname(folder))];
}

/** The way from `top` to a path, with `/` on every system. */
export const pathFrom = (top: string, ...parts: string[]): string =>
  relative(top, resolve(top, ...parts)).replaceAll(sep, "/") || ".";

export const leavesTop = (path: string): boolean => path === ".." || path.startsWith("../") || isAbsolute(path);
