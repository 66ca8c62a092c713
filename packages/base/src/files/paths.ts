import { lstatSync, readlinkSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { failure } from "../errors/error.ts";

/** A path's status, or undefined when nothing can be reached there. */
export function statusOf(path: string | Buffer, stat: typeof statSync = statSync): Stats | undefined {
  try {
    return stat(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFile = (root: string, path: string): boolean => statusOf(join(root, path))?.isFile() === true;

/** Whether a path is the folder or lies in it, by their spelling. Both are absolute. */
export const isWithin = (path: string, folder: string): boolean => join(path, sep).startsWith(join(folder, sep));

export function existingFolder(path: string): string {
  if (statusOf(path)?.isDirectory()) return realpathSync(path);
  throw failure("root_not_found", `${resolve(path)} is not a folder.`, "Give the project's root folder.");
}

/** Where `path` really leads, though its last parts may not exist yet. Undefined when that is outside the root. */
export function resolveInside(root: string, path: string): string | undefined {
  const target = followLinks(resolve(root, path), 0);
  if (target === undefined) return undefined;
  const way = relative(root, target);
  return way === ".." || way.startsWith(`..${sep}`) || isAbsolute(way) ? undefined : target;
}

const MAX_LINKS = 40;

function followLinks(path: string, links: number): string | undefined {
  if (statusOf(path)) return realpathSync(path);
  if (links > MAX_LINKS || dirname(path) === path) return undefined;
  const parent = followLinks(dirname(path), links);
  if (parent === undefined) return undefined;
  return statusOf(path, lstatSync)?.isSymbolicLink()
    ? followLinks(resolve(parent, readlinkSync(path)), links + 1)
    : join(parent, basename(path));
}
