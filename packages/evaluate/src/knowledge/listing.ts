import { existsSync, lstatSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { git, isCounted, listByWalking, type Project, resolveInside, statusOf } from "@grimoire/standard/internal";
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

async function unignored({ root, env }: Tree, folder: string): Promise<string[]> {
  const prefix = folder && `${folder}/`;
  const list = async (...flags: string[]) => {
    const args = ["-c", "core.fsmonitor=false", "ls-files", "-z", "--exclude-standard", "--cached", ...flags];
    return (await git(join(root, folder), args, { env }))?.toString().split("\0").filter(Boolean);
  };
  const [listed, ignored, disowned] = await Promise.all([
    list("--others"),
    list("--ignored"),
    // A repository that ignores the whole project cannot speak for it.
    existsSync(join(root, ".git")) ? undefined : git(root, ["check-ignore", "--no-index", "."], { env }),
  ]);
  if (listed && ignored && !disowned) {
    const addedByForce = new Set(ignored);
    const paths = [...new Set(listed)].filter((path) => !addedByForce.has(path)).map((path) => prefix + path);
    return paths.filter((path) => isCounted(path, root));
  }
  const counts = (path: string) => (prefix.startsWith(path) || path.startsWith(prefix)) && isCounted(path, root);
  const { suspects } = await listByWalking({ folder: root, env, thorough: false, counts });
  return [...suspects].filter((path) => path.startsWith(prefix));
}
