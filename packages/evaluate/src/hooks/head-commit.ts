import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { statusOf } from "@grimoire/standard/internal";

/**
 * The commit that is checked out, read from git's own files because a hook cannot afford a process. Undefined where
 * there is none; "HEAD" where only git can tell, as with packed refs or a reftable.
 */
export function headCommit(root: string): string | undefined {
  const gitDir = gitDirOf(root);
  if (!gitDir) return undefined;
  const head = firstLine(gitDir, "HEAD");
  const ref = /^ref: (.+)/.exec(head)?.[1];
  if (!ref) return head || undefined;
  if (ref.endsWith("/.invalid")) return "HEAD";
  const shared = resolve(gitDir, firstLine(gitDir, "commondir"));
  return firstLine(shared, ref) || (statusOf(join(shared, "packed-refs")) && "HEAD");
}

function gitDirOf(folder: string): string | undefined {
  const dotGit = statusOf(join(folder, ".git"));
  if (dotGit) return resolve(folder, dotGit.isFile() ? firstLine(folder, ".git").replace("gitdir: ", "") : ".git");
  return dirname(folder) === folder ? undefined : gitDirOf(dirname(folder));
}

function firstLine(folder: string, name: string): string {
  const path = join(folder, name);
  return statusOf(path)?.isFile() ? readFileSync(path, "utf8").trim() : "";
}
