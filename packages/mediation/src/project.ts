import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, posix, resolve } from "node:path";
import { contains, readText, realPath } from "./files/disk.ts";

/** Where a project sits, as hosts see it. */
export interface Project {
  root: string;
  /** The root, then its parents up to the top of its git repository. */
  repositoryFolders: string[];
  /** The parents beyond those, nearest first. */
  outerFolders: string[];
  /** Whether a path that a host wrote down names this project. */
  isNamedBy(path: string): boolean;
}

interface Surroundings {
  home: string;
  systemRoot: string;
  platform: NodeJS.Platform;
}

export function locateProject(givenRoot: string, { home, systemRoot, platform }: Surroundings): Project {
  const root = realPath(givenRoot);
  const folders = foldersUpFrom(root, systemRoot);
  const top = folders.find((folder) => existsSync(join(folder, ".git"))) ?? root;
  // A home kept in git does not make its personal files those of every project under it.
  const inRepository = top === home ? 1 : folders.indexOf(top) + 1;
  const spellings = new Set([givenRoot, root, top, mainCheckout(top)].map((path) => comparable(path, platform)));
  const isSpelling = (path: string) => spellings.has(comparable(path, platform));
  // Resolving a Windows network path would contact its server.
  const isLocal = (path: string) => isAbsolute(path) && !/^[\\/]{2}/.test(path);

  return {
    root,
    repositoryFolders: folders.slice(0, inRepository),
    outerFolders: folders.slice(inRepository),
    isNamedBy: (path) => isSpelling(path) || (isLocal(path) && isSpelling(realPath(path))),
  };
}

/** Ends at the first folder that holds the system root: `/` for the real one, a test's own folder for a stand-in. */
function foldersUpFrom(folder: string, systemRoot: string): string[] {
  const parent = dirname(folder);
  return parent === folder || contains(folder, systemRoot) ? [folder] : [folder, ...foldersUpFrom(parent, systemRoot)];
}

/** Hosts file a linked worktree under its main checkout. */
function mainCheckout(top: string): string {
  const gitFolder = pointer(top, ".git");
  const commonFolder = gitFolder && pointer(gitFolder, "commondir");
  return commonFolder ? dirname(commonFolder) : top;
}

function pointer(folder: string, name: string): string | undefined {
  const text = readText(join(folder, name), 4096);
  return text && "value" in text ? resolve(folder, text.value.replace(/^gitdir:/, "").trim()) : undefined;
}

/** One form for all the spellings of a path: `C:\App\`, `c:/app`, `\\?\C:\App` and Git Bash's `/c/app`. */
export function comparable(path: string, platform: NodeJS.Platform): string {
  const slashed =
    platform === "win32"
      ? path
          .replaceAll("\\", "/")
          .replace(/^\/\/\?\/(UNC(?=\/))?/i, "")
          .replace(/^\/([a-z])(?=\/|$)/i, "$1:")
      : path;
  const plain = posix.normalize(`${slashed}/`);
  return platform === "win32" || platform === "darwin" ? plain.normalize("NFC").toLowerCase() : plain;
}
