import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import {
  attempt,
  changedSince,
  type Fingerprint,
  fingerprintTree,
  gitBlobs,
  gitList,
  readText,
  repositoryTop,
  statusOf,
} from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";
import { listedUnder } from "@grimoire/standard/internal/runs";

/** Larger files are mixed like any other, but never read. */
const MOST_TEXT_BYTES = 2 * 1024 * 1024;

/** A file as git has it. */
export interface Stored {
  bytes: Buffer;
  mode: string;
}

export interface ChangedFile {
  /** From the project's root. In a monorepo it may start with `../`. */
  path: string;
  /** Undefined when the change adds it. */
  stored: Stored | undefined;
  deleted: boolean;
  /** Empty where the file is absent, or is not text. */
  before: string;
  after: string;
}

/** The working tree against a commit, over the whole repository. Our own records are no part of it. */
export interface Change {
  root: string;
  env: NodeJS.ProcessEnv;
  top: string;
  commit: string;
  /** Every file of the working tree, from the root. */
  tree: string[];
  files: ChangedFile[];
  /** The same for the same edits of the same files, whatever the commit and the paths that no test reads. */
  digest: string;
}

export async function changeSince(project: Project, commit: string, known?: Fingerprint): Promise<Change> {
  const { root, env } = project;
  const top = repositoryTop(root) ?? root;
  const isIgnored = await listedUnder(project, "ignore");
  const repository = { root: top, env };
  const fingerprint = (top === root && known) || (await fingerprintTree({ ...repository, thorough: true }));
  const [changed = [], listing = []] = await Promise.all([
    changedSince({ head: commit, differing: {} }, fingerprint, repository),
    gitList(repository, "ls-tree", "-r", "-z", commit),
  ]);
  const modes = new Map(listing.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.slice(0, 6)]));
  // A submodule's files are not in this repository's objects, so every mixture has them as they are now.
  const submodules = [...modes].flatMap(([path, mode]) => (mode === "160000" ? `${path}/` : []));
  const paths = changed.filter((path) => !submodules.some((folder) => `${path}/`.startsWith(folder)));
  const blobs = await gitBlobs(
    repository,
    paths.map((path) => `${commit}:${path.replaceAll("\n", " ")}`),
  );

  const fromRoot = (path: string) => (top === root ? path : relative(root, join(top, path)).replaceAll(sep, "/"));
  const digest = createHash("sha256");
  const files = paths.map((path, at): ChangedFile => {
    const [bytes, mode, now] = [blobs[at], modes.get(path), statusOf(join(top, path))];
    if (!isIgnored(fromRoot(path))) digest.update(`${path}\0${fingerprint.files.get(path)}\0`).update(bytes ?? "");
    return {
      path: fromRoot(path),
      stored: bytes && mode ? { bytes, mode } : undefined,
      deleted: !fingerprint.files.has(path),
      before: textOf(bytes),
      after: textOf(now?.isFile() && now.size <= MOST_TEXT_BYTES ? readFileSync(join(top, path)) : undefined),
    };
  });
  return {
    root,
    env,
    top,
    commit,
    tree: [...fingerprint.files.keys()].map(fromRoot),
    files,
    digest: digest.digest("hex"),
  };
}

const textOf = (bytes: Buffer | undefined): string =>
  bytes && bytes.length <= MOST_TEXT_BYTES && !bytes.includes(0) ? bytes.toString().replaceAll("\r\n", "\n") : "";

/** A file of the working tree, or the empty text. */
export function textNow({ root }: Pick<Change, "root">, path: string): string {
  const text = attempt(() => readText(root, path));
  return typeof text === "string" ? text : "";
}

/** The lines that the change adds to a file, with their numbers. One that only moved is not added. */
export function addedLines({ before, after }: Pick<ChangedFile, "before" | "after">): { text: string; line: number }[] {
  const left = new Map<string, number>();
  for (const text of before.split("\n")) left.set(text.trim(), (left.get(text.trim()) ?? 0) + 1);
  return after.split("\n").flatMap((raw, at) => {
    const [text, count] = [raw.trim(), left.get(raw.trim()) ?? 0];
    left.set(text, count - 1);
    return count > 0 || text === "" ? [] : { text, line: at + 1 };
  });
}

/** Whether a path is one of Grimoire's policies, which no test is about. */
export const isOurs = (path: string): boolean => /(?:^|\/)(?:_grimoire\/|project-context\.yaml$)/.test(path);
