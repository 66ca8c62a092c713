import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, type Stats } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { encodePaths, errorCode, isWithin, namesIn, statusOf } from "@grimoire/base";
import { listIgnored } from "../ignored.ts";
import type { Site } from "../site.ts";
import { isCache, isDependencies, TOOLCHAINS, userOf } from "../toolchains.ts";

/** An ignored or linked folder beyond either is left out, unless it holds dependencies. */
const MOST_DATA = { bytes: 2 ** 30, files: 100_000 };
const MOST_REWRITTEN_BYTES = 2 ** 20;
const GIT_SETTINGS = /^(?:gitdir|commondir|config(?:\.worktree)?)$/;

/** What a file is to the project: `data` is ignored, or reached by a link. */
type Role = "source" | "data" | "dependency" | "git";

export type Entry = { role: Role } & (
  | { kind: "folder" }
  | { kind: "file"; stamp: string; size: number; modifiedMs: number; holdsPaths: boolean }
  /** `isMirrored`: the target is absolute, and the link must lead to its copy. */
  | { kind: "link"; target: string; isMirrored: boolean }
  | { kind: "text"; text: string }
);

/** All that a copy consists of, by real path, each after its folder. */
export interface Inventory {
  roots: string[];
  entries: Map<string, Entry>;
}

/** Changes whenever the file does. */
export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string => `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

/** Lists the checkout, and what it leads to by git's files, by links and by its tools' rules. It reads, and copies nothing. */
export async function survey(site: Site): Promise<Inventory> {
  const { top, env, home, pace } = site;
  const ignored = new Set((await listIgnored(site)).map((path) => join(top, path)));
  const ownGitFolder = gitFolderOf(join(top, ".git"));
  const entries = new Map<string, Entry>();
  const roots: string[] = [];
  const outer = TOOLCHAINS.flatMap((each) => each.outerDependencies?.(top, userOf(env, home)) ?? []).filter(existsSync);
  const waiting: [string, Role][] = [[top, "source"], ...outer.map((path): [string, Role] => [path, "dependency"])];

  for (const [path, role] of waiting) {
    if (roots.some((root) => isWithin(path, root))) continue;
    roots.push(path);
    await (role === "data" ? visitData(path) : visit(path, role, path, { bytes: Infinity, files: Infinity }));
  }
  return { roots, entries };

  async function visitData(path: string, root = path): Promise<void> {
    const [room, known] = [{ ...MOST_DATA }, entries.size];
    await visit(path, "data", root, room);
    if (room.bytes >= 0 && room.files >= 0) return;
    for (const added of [...entries.keys()].slice(known)) entries.delete(added);
  }

  async function visit(path: string, outerRole: Role, root: string, room: typeof MOST_DATA): Promise<void> {
    const status = statusOf(encodePaths(path), lstatSync);
    if (!status || room.bytes < 0 || room.files < 0) return;
    const role = roleOf(path, outerRole, status);
    if (role === "source" && ignored.has(path)) return visitData(path, root);
    if (isLeftOut(path, role, status)) return;
    if (role === "data") Object.assign(room, { bytes: room.bytes - status.size, files: room.files - 1 });

    if (status.isSymbolicLink()) entries.set(path, linkAt(path, role, root));
    else if (status.isFile()) {
      const gitFolder = basename(path) === ".git" && gitFolderOf(path);
      if (gitFolder) waiting.push([commonFolderOf(gitFolder), "git"]);
      const holdsPaths = status.size <= MOST_REWRITTEN_BYTES && mayHoldPaths(path, role);
      entries.set(path, {
        role,
        kind: "file",
        stamp: stampOf(status),
        size: status.size,
        modifiedMs: status.mtimeMs,
        holdsPaths,
      });
    } else if (status.isDirectory()) {
      entries.set(path, { role, kind: "folder" });
      if (role === "git" && isInGitFolder(path, "objects")) return borrowObjects(path);
      for (const name of readableNames(path)) await visit(path + sep + name, role, root, room);
    }
    await pace();
  }

  function isLeftOut(path: string, role: Role, status: Stats): boolean {
    if (role === "dependency") return false;
    if (role === "git") {
      const isOtherWorktree = isInGitFolder(dirname(path), "worktrees") && path !== ownGitFolder;
      return isOtherWorktree || isInGitFolder(path, "lfs") || path.endsWith(".lock");
    }
    if (path === top) return false;
    if (path === site.folder || (role === "data" && isCache(path))) return true;
    const inner = status.isDirectory() && gitFolderOf(join(path, ".git"));
    return Boolean(inner && commonFolderOf(inner) !== inner);
  }

  /** git reads borrowed objects where they are, and never changes them. */
  function borrowObjects(path: string): void {
    for (const name of ["info", "pack"]) entries.set(join(path, name), { role: "git", kind: "folder" });
    entries.set(join(path, "info/alternates"), { role: "git", kind: "text", text: `${path.replaceAll(sep, "/")}\n` });
  }

  function linkAt(path: string, role: Role, root: string): Entry {
    const written = readlinkSync(encodePaths(path));
    const named = resolve(dirname(path), written);
    if (!isAbsolute(written) && isWithin(named, root))
      return { role, kind: "link", target: written, isMirrored: false };
    const status = statusOf(named);
    const target = status ? realpathSync(named) : named;
    const isOutside = status !== undefined && !roots.some((each) => isWithin(target, each));
    const installed = isOutside ? dependenciesAround(target) : undefined;
    // A program finds its libraries from where it really is, and a device cannot be copied.
    const isProgram = status?.isFile() && (status.mode & 0o111) !== 0 && role === "dependency" && !installed;
    if (isOutside && (isProgram || !(status.isFile() || status.isDirectory()))) {
      return { role, kind: "link", target: named, isMirrored: false };
    }
    if (isOutside && ![top, home, site.folder].some((each) => isWithin(each, target))) {
      waiting.push(installed ? [installed, "dependency"] : [target, "data"]);
    }
    return { role, kind: "link", target, isMirrored: true };
  }
}

function roleOf(path: string, outer: Role, status: Stats): Role {
  if (outer === "dependency" || outer === "git") return outer;
  if (basename(path) === ".git") return "git";
  return status.isDirectory() && isDependencies(path) ? "dependency" : outer;
}

function mayHoldPaths(path: string, role: Role): boolean {
  if (role === "git") return basename(path) === ".git" || GIT_SETTINGS.test(basename(path));
  if (role === "dependency") return TOOLCHAINS.some(({ holdsPaths }) => holdsPaths?.test(path.replaceAll(sep, "/")));
  return role === "data";
}

/** The outermost folder of dependencies that holds a path. */
function dependenciesAround(path: string): string | undefined {
  if (dirname(path) === path) return undefined;
  return dependenciesAround(dirname(path)) ?? (isDependencies(path) ? path : undefined);
}

/** The user's own run could not look into such a folder either. */
function readableNames(folder: string): string[] {
  try {
    return namesIn(folder);
  } catch (error) {
    if (["EACCES", "EPERM", "ENOENT"].includes(errorCode(error) ?? "")) return [];
    throw error;
  }
}

const isInGitFolder = (path: string, name: string): boolean =>
  basename(path) === name && existsSync(join(path, "../HEAD")) && existsSync(join(path, "../objects"));

/** The folder that the `.git` file of a worktree or a submodule names. */
function gitFolderOf(file: string): string | undefined {
  const named = statusOf(file)?.isFile() && /^gitdir: (.+)/.exec(readFileSync(file, "utf8"))?.[1];
  return named ? resolve(dirname(file), named) : undefined;
}

function commonFolderOf(gitFolder: string): string {
  const file = join(gitFolder, "commondir");
  return existsSync(file) ? resolve(gitFolder, readFileSync(file, "utf8").trim()) : gitFolder;
}
