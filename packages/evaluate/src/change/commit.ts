import { resolve } from "node:path";
import {
  changedSince,
  failure,
  fingerprintTree,
  gitList,
  gitProblem,
  gitText,
  repositoryTop,
  someOf,
} from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";

/** The commit that is checked out. */
export interface Commit {
  id: string;
  tree: string;
  /** The first one, even where a shallow clone lacks it. */
  parent: string | undefined;
  /** The repository's top. */
  top: string;
}

/** What the gate itself writes, and a project of an earlier release still tracks. */
const WRITTEN_BY_GATE = /(?:^|\/)_grimoire-output\/(?:\.runs\/|events\/|evidence\/[^/]+\/test-run[^/]*\.json$)/;
const EVIDENCE = /(?:^|\/)_grimoire(?:-output|-runtime-output)?\//;

export async function checkedOutCommit(project: Project): Promise<Commit> {
  const top = repositoryTop(project.root);
  const id = await gitText(project, "rev-parse", "--verify", "HEAD^{commit}");
  const object = id && (await gitText(project, "cat-file", "commit", id));
  const [, tree, parent] = /^tree (\w+)\n(?:parent (\w+))?/.exec(object ?? "") ?? [];
  if (top && id && tree) return { id, tree, parent, top };
  const problem = gitProblem(project);
  throw failure(
    "not_attestable",
    `git finds no commit in ${project.root}${problem ? `: ${problem.cause}` : ""}.`,
    problem?.remedy ?? "Commit the project, then attest it.",
  );
}

/** Throws unless the whole repository is the commit. `output` is our own file, which an earlier call may have left. */
export async function requireClean(project: Project, commit: Commit, output: string): Promise<void> {
  const { changed, added } = await differences(project, commit);
  const paths = [...changed, ...added.filter((path) => resolve(commit.top, path) !== resolve(output))];
  if (paths.length > 0) throw differs(commit, paths, "Commit these files, discard them, or have git ignore them.");
}

/** Throws unless it still is after the tests. A new file of theirs was made from the commit, but may not be evidence. */
export async function requireUnchanged(project: Project, commit: Commit, output: string): Promise<void> {
  const { changed, added } = await differences(project, commit);
  const isOwn = (path: string) => resolve(commit.top, path) === resolve(output);
  const moved = (await checkedOutCommit(project)).id === commit.id ? [] : ["HEAD"];
  const paths = [...moved, ...changed, ...added.filter((path) => EVIDENCE.test(path) && !isOwn(path))];
  if (paths.length > 0) {
    throw differs(commit, paths, "They changed while the gate ran. No test or check may rewrite what git tracks.");
  }
}

const differs = ({ id }: Commit, paths: readonly string[], remedy: string) =>
  failure(
    "not_attestable",
    `Nothing is attested: the tree differs from ${id.slice(0, 12)} in ${someOf(paths)}.`,
    remedy,
  );

/** The fingerprint reads every file, so no flag of the index hides one. git adds the evidence, which it leaves out. */
async function differences({ env }: Project, { id, top }: Commit): Promise<{ changed: string[]; added: string[] }> {
  const repository = { root: top, env };
  const fingerprint = await fingerprintTree({ ...repository, thorough: true });
  const [counted, tracked, untracked] = await Promise.all([
    changedSince({ head: id, differing: {} }, fingerprint, repository),
    gitList(
      repository,
      "diff",
      "--name-only",
      "--no-renames",
      "--no-ext-diff",
      "--ignore-submodules=untracked",
      "-z",
      id,
      "--",
    ),
    gitList(repository, "ls-files", "-z", "--others", "--exclude-standard"),
  ]);
  if (!counted || !tracked || !untracked) {
    throw failure("not_attestable", `git cannot compare the tree with ${id}.`, "See what git status says.");
  }
  const isNew = new Set(untracked);
  const paths = [...new Set([...tracked, ...counted, ...untracked.filter((path) => EVIDENCE.test(path))])]
    .filter((path) => !WRITTEN_BY_GATE.test(path))
    .sort();
  const wasTracked = new Set(tracked);
  const isAdded = (path: string) => isNew.has(path) && !wasTracked.has(path);
  return { changed: paths.filter((path) => !isAdded(path)), added: paths.filter(isAdded) };
}
