import { lstatSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { resolveInside, statusOf } from "@grimoire/base";
import { unignored } from "@grimoire/standard/internal/git";
import type { Project } from "@grimoire/standard/internal/project";
import { isDocument, isSecretsFile, MAX_DOCUMENT_BYTES, SECRETS_FILE, TOO_LARGE } from "./admission.ts";

export interface LocalFile {
  /** From the root, with `/`. */
  path: string;
  size: number;
  /** Changes with any write: unlike the modification time, the change time cannot be set back. */
  stamp: string;
}

export interface Skipped {
  path: string;
  reason: string;
}

export interface Failure {
  failure: string;
}

type Tree = Pick<Project, "root" | "env">;

/** The documents at a locator, a folder or one file, without reading any. What git ignores is not even named. */
export async function listDocuments(
  tree: Tree,
  locator: string,
): Promise<{ files: LocalFile[]; skipped: Skipped[] } | Failure> {
  const { root } = tree;
  const target = locator.startsWith("~") ? undefined : resolveInside(root, locator);
  if (target === undefined) return { failure: "Its locator leads outside the project." };
  const status = statusOf(target);
  if (!status) return { failure: `${locator} does not exist.` };

  const fromRoot = (path: string) => relative(root, path).replaceAll(sep, "/");
  const folder = fromRoot(status.isDirectory() ? target : dirname(target));
  const paths = (await unignored(tree, folder)).filter((path) =>
    status.isDirectory() ? isDocument(path, folder) : path === fromRoot(target) && isDocument(path, path),
  );

  const files: LocalFile[] = [];
  const skipped: Skipped[] = [];
  const parents = new Set(paths.map((path) => dirname(path)));
  // Git goes on listing a tracked file after its folder was replaced by a link.
  const linked = new Set([...parents].filter((parent) => resolveInside(root, parent) !== join(root, parent)));
  for (const path of paths.sort()) {
    const file = statusOf(join(root, path), lstatSync);
    if (!file || !(file.isFile() || file.isSymbolicLink())) continue;
    if (file.isSymbolicLink() || linked.has(dirname(path))) skipped.push({ path, reason: "Links are not followed." });
    else if (isSecretsFile(path)) skipped.push({ path, reason: SECRETS_FILE });
    else if (file.size > MAX_DOCUMENT_BYTES) skipped.push({ path, reason: TOO_LARGE });
    else files.push({ path, size: file.size, stamp: `${file.size}:${file.mtimeMs}:${file.ctimeMs}:${file.ino}` });
  }
  return { files, skipped };
}
