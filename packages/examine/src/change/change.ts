import { join } from "node:path";
import type { Fingerprint, Repository } from "@grimoire/base";
import { differences, fingerprintTree, pathFrom, repositoryTop } from "@grimoire/base";
import type { Content } from "../sandbox/sandbox.ts";
import { checkedOut, contentAt, filesOfCommit, type Stored } from "./stored.ts";
import { type Tree, textOf, treeOf } from "./tree.ts";

export interface ChangedFile {
  /** From the project's root. */
  path: string;
  status: "added" | "edited" | "deleted";
  /** The same for the same edit of the same content. */
  id: string;
  /** Empty where the file is absent, or is no text. */
  before: string;
  after: string;
}

/** What differs between a base and the working tree, or a later commit, over the whole repository. */
export interface Change extends Repository {
  top: string;
  base: string;
  /** Undefined for the working tree. */
  commit: string | undefined;
  files: ChangedFile[];
  before: Tree;
  after: Tree;
  /** What turns the working tree into that commit, by path from the top. */
  ground: ReadonlyMap<string, Content | undefined>;
}

export interface ChangeOptions extends Repository {
  /** Full ids. */
  base: string;
  commit?: string | undefined;
  /** Of the repository, if the caller has just taken it. */
  fingerprint?: Fingerprint | undefined;
  signal?: AbortSignal | undefined;
}

/** `settled` is what may still write files, such as a test run. The commits are read meanwhile. */
export async function readChange(options: ChangeOptions, settled?: Promise<unknown>): Promise<Change> {
  const { root, env, base, commit, signal, fingerprint } = options;
  const top = repositoryTop(root) ?? root;
  const repository = { root: top, env };
  const [working, old, later] = await Promise.all([
    (fingerprint?.root === top && fingerprint) || Promise.resolve(settled).then(() => fingerprintTree(repository)),
    filesOfCommit(repository, base),
    commit === undefined ? undefined : filesOfCommit(repository, commit),
  ]);
  const stored = later ?? old;
  // A submodule that is not checked out is an entry of the working tree, and no file.
  const isFile = (path: string) => stored.has(path) || contentAt(join(top, path)) !== undefined;
  const differing = differences(idsOf(stored), working.files).filter(isFile);
  const paths = later ? differences(idsOf(old), idsOf(later)) : differing;
  const [earlier, ground] = await Promise.all([
    checkedOut(repository, old, paths),
    later ? checkedOut(repository, later, differing) : new Map<string, Content | undefined>(),
  ]);

  const fromRoot = (path: string) => (top === root ? path : pathFrom(root, top, path));
  const fromTop = (path: string) => (top === root ? path : pathFrom(top, root, path));
  const now = (path: string) => (ground.has(path) ? ground.get(path) : contentAt(join(top, path)));
  const then = (path: string) => (earlier.has(path) ? earlier.get(path) : now(path));
  const present = later ?? working.files;
  const after = treeOf([...present.keys()].map(fromRoot), (path) => now(fromTop(path)), signal);
  const before = treeOf([...old.keys()].map(fromRoot), (path) => then(fromTop(path)), signal);

  const files = paths.map(
    (path): ChangedFile => ({
      path: fromRoot(path),
      status: old.has(path) ? (present.has(path) ? "edited" : "deleted") : "added",
      id: `${old.get(path)?.id} ${later ? later.get(path)?.id : working.files.get(path)}`,
      before: textOf(then(path)),
      after: present.has(path) ? textOf(now(path)) : "",
    }),
  );
  const outline = (path: string) => (earlier.has(fromTop(path)) ? before : after).outline(path);
  return { root, env, top, base, commit, files, before: { ...before, outline }, after, ground };
}

function idsOf(files: ReadonlyMap<string, Stored>): Map<string, string> {
  const ids = new Map<string, string>();
  for (const [path, { id }] of files) ids.set(path, id);
  return ids;
}
