// What is checked out, read from git's own files because a hook cannot afford a process.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { statusOf } from "../files/paths.ts";
import { repositoryTop } from "./repository.ts";

/** The text of HEAD. Undefined where it is kept in a reftable, which only git can read, and empty outside git. */
export function headText(root: string): string | undefined {
  const gitDir = gitDirOf(root);
  return gitDir ? headIn(gitDir) : "";
}

/** The commit that is checked out. Undefined where there is none; "HEAD" where only git can tell. */
export function headCommit(root: string): string | undefined {
  const gitDir = gitDirOf(root);
  return gitDir && commitIn(gitDir);
}

/** A text that changes whenever the branch or the commit does. Undefined outside git. */
export function headStamp(root: string): string | undefined {
  const gitDir = gitDirOf(root);
  if (!gitDir) return undefined;
  const head = headIn(gitDir);
  if (head !== undefined) return [head, commitIn(gitDir)].join();
  return [gitDir, commonDirOf(gitDir)].map((folder) => textIn(folder, "reftable/tables.list")).join();
}

/** Whether the clone lacks part of its history. */
export function isShallow(root: string): boolean {
  const gitDir = gitDirOf(root);
  return !!gitDir && !!statusOf(join(commonDirOf(gitDir), "shallow"));
}

/** Whether the checkout has patterns for leaving files out. They may be switched off. */
export function mayBeSparse(root: string): boolean {
  const gitDir = gitDirOf(root);
  return !!gitDir && !!statusOf(join(gitDir, "info/sparse-checkout"));
}

function headIn(gitDir: string): string | undefined {
  const head = textIn(gitDir, "HEAD");
  return head.endsWith("/.invalid") ? undefined : head;
}

function commitIn(gitDir: string): string | undefined {
  const head = headIn(gitDir);
  if (head === undefined) return "HEAD";
  const ref = /^ref: (.+)/.exec(head)?.[1];
  if (!ref) return head || undefined;
  const common = commonDirOf(gitDir);
  return textIn(common, ref) || packedRef(common, ref);
}

/** What the worktrees of a repository share. */
const commonDirOf = (gitDir: string) => resolve(gitDir, textIn(gitDir, "commondir"));

function packedRef(gitDir: string, ref: string): string | undefined {
  const lines = `${textIn(gitDir, "packed-refs")}\n`;
  const end = lines.indexOf(` ${ref}\n`);
  return end < 0 ? undefined : lines.slice(lines.lastIndexOf("\n", end) + 1, end);
}

function gitDirOf(folder: string): string | undefined {
  const top = repositoryTop(folder);
  // In a worktree or a submodule, `.git` is a file that names the folder.
  return top && resolve(top, textIn(top, ".git").replace("gitdir: ", "") || ".git");
}

function textIn(folder: string, name: string): string {
  const path = join(folder, name);
  try {
    return statusOf(path)?.isFile() ? readFileSync(path, "utf8").trim() : "";
  } catch {
    return "";
  }
}
