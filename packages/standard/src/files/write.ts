import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt, errorCode, failure, GrimoireError, readTextAsSaved, resolveInside } from "@grimoire/base";
import { replaceFile } from "./drafts.ts";
import { PATHS } from "./layout.ts";

/** Hands `write` the real location of `path`, once its folder exists and is known to be inside the root. */
export function writeInside<T>(root: string, path: string, write: (file: string) => T): T {
  const file = resolveInside(root, path);
  if (file === undefined) {
    throw failure(
      "path_outside_root",
      `${path} leads outside the project, so it was not written.`,
      "Use a path inside the project, and remove any symbolic link on its way.",
    );
  }
  try {
    const isNewFolder = mkdirSync(dirname(file), { recursive: true }) !== undefined;
    // It hides itself, since a repository that is not enrolled has no rule for it.
    if (isNewFolder && path.startsWith(`${PATHS.runs}/`)) writeFileSync(join(root, PATHS.runs, ".gitignore"), "*\n");
    return write(file);
  } catch (error) {
    throw error instanceof GrimoireError ? error : unwritable(path, error);
  }
}

const FULL = ["the disk is full", "Free some space, then try again."] as const;
const DENIED = ["permission is denied", "Run it as a user who may write there, or in a copy of the project."] as const;
const CAUSES: Record<string, readonly [cause: string, remedy: string]> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EACCES: DENIED,
  EROFS: ["the file system is read-only", "Run it in a copy of the project that can be written."],
};

export function unwritable(path: string, error: unknown): GrimoireError {
  const code = errorCode(error) ?? String(error);
  const [cause, remedy] = CAUSES[code] ?? [];
  return failure(
    "io_error",
    `${path} cannot be written (${code})${cause ? `: ${cause}` : ""}.`,
    remedy ?? "Check the permissions and the free space, and that nothing else stands at that path.",
  );
}

/** Replaces a file atomically, keeping its mode and line endings. Returns false when it already says that. */
export function writeText(root: string, path: string, text: string): boolean {
  const before = attempt(() => readTextAsSaved(root, path));
  const after = typeof before === "string" && before.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
  if (after === before) return false;

  writeInside(root, path, (file) => replaceFile(root, file, after));
  return true;
}

export const writeJson = (root: string, path: string, value: unknown): boolean =>
  writeText(root, path, `${JSON.stringify(value, null, 2)}\n`);
