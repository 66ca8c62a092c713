import { existsSync } from "node:fs";
import { join } from "node:path";
import { git, type Repository } from "../git.ts";
import { type Digested, idsIn } from "./algorithms.ts";
import { idOfGitEntry, SUBMODULE } from "./content-id.ts";
import { isCounted } from "./counted.ts";
import { splitListing } from "./path-bytes.ts";

/** Keeps test-run.json small. Past it a stale run is still stale, but the files go unnamed. */
const MOST_DIFFERING = 200;

/** Enough to rebuild a fingerprint's file list later, with git's help. */
export interface Baseline {
  /** Absent where there is no commit. */
  head?: string;
  /** The content id of each file that differs from `head`; null for one that is deleted. */
  differing: Record<string, string | null>;
}

/** Undefined when too many files differ from HEAD to be worth storing. */
export async function baselineOf({ files }: Digested, project: Repository): Promise<Baseline | undefined> {
  const head = (await git(project.root, ["rev-parse", "--verify", "HEAD"], project))?.toString().trim();
  const committed = await filesAt(head, project);
  const paths = committed && differences(committed, files);
  if (!paths || paths.length > MOST_DIFFERING) return undefined;
  return { ...(head && { head }), differing: Object.fromEntries(paths.map((path) => [path, files.get(path) ?? null])) };
}

/** The paths edited, added or deleted since the baseline, sorted. Undefined when its commit is not at hand. */
export async function changedSince(
  baseline: Baseline | undefined,
  { files, algorithm }: Digested,
  project: Repository,
): Promise<string[] | undefined> {
  const before = baseline && (await filesAt(baseline.head, project));
  if (!before) return undefined;
  for (const [path, id] of Object.entries(baseline.differing)) {
    if (id === null) before.delete(path);
    else before.set(path, id);
  }
  return differences(idsIn(before, algorithm), files);
}

/** The paths whose content ids differ, sorted. */
export function differences(before: Digested["files"], after: Digested["files"]): string[] {
  const changedOrGone = [...before.keys()].filter((path) => before.get(path) !== after.get(path));
  return [...changedOrGone, ...[...after.keys()].filter((path) => !before.has(path))].sort();
}

async function filesAt(
  commit: string | undefined,
  project: Repository,
  prefix = "",
): Promise<Map<string, string> | undefined> {
  const files = new Map<string, string>();
  if (commit === undefined) return files;
  // The id comes from a record that anyone can edit, and must not reach git as an option.
  if (!/^[0-9a-f]{40,64}$/.test(commit)) return undefined;
  const tree = await git(join(project.root, prefix), ["ls-tree", "-r", "-z", commit], project);
  if (!tree) return undefined;

  for (const entry of splitListing(tree)) {
    const tab = entry.indexOf("\t");
    const [mode = "", , objectId = ""] = entry.slice(0, tab).split(" ");
    const [path, id] = [prefix + entry.slice(tab + 1), idOfGitEntry(mode, objectId)];
    if (!isCounted(path, project.root)) continue;
    if (id.startsWith(SUBMODULE) && existsSync(join(project.root, path, ".git"))) {
      const inner = await filesAt(objectId, project, `${path}/`);
      if (!inner) return undefined;
      for (const [innerPath, innerId] of inner) files.set(innerPath, innerId);
    } else files.set(path, id);
  }
  return files;
}
