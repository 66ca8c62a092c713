import {
  currentBranch,
  failure,
  type GrimoireError,
  gitProblem,
  gitText,
  isShallow,
  type Repository,
} from "@grimoire/base";

const USUAL_BRANCHES = ["main", "master", "trunk"];

export const SHALLOW = {
  cause: "this clone is shallow, and lacks the commit at which the change starts",
  remedy: "git fetch --unshallow",
};

/** The full id of a commit. */
export async function commitNamed(repository: Repository, ref: string): Promise<string> {
  const named = await gitText(repository, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  if (!named) throw unknownBase(repository, ref);
  return named;
}

/** Where the change left `ref`, so that what `ref` has gained since is not read as removed. */
export async function startFrom(repository: Repository, ref: string): Promise<string> {
  const named = await commitNamed(repository, ref);
  const common = await gitText(repository, "merge-base", named, "HEAD");
  if (common) return common;
  // A shallow clone hides the parents of its tip, such as a pull request's merge commit, which still names them.
  const [header = ""] = (await gitText(repository, "cat-file", "commit", "HEAD"))?.split("\n\n") ?? [];
  if (header.includes(`\nparent ${named}`)) return named;
  const unrelated = { cause: "they have no commit in common", remedy: "Name the branch that this one started from." };
  throw unknownBase(repository, ref, isShallow(repository.root) ? SHALLOW : unrelated);
}

export function unknownBase(repository: Repository, ref: string, problem = gitProblem(repository)): GrimoireError {
  return failure(
    "unknown_base",
    `git cannot compare the project with "${ref}"${problem ? `: ${problem.cause}` : ""}.`,
    problem?.remedy ?? "Name a commit that this clone has. In CI, fetch the history (fetch-depth: 0).",
  );
}

/** Where the change starts, for a command that can do nothing without knowing. */
export async function knownStart(repository: Repository, ref: string | undefined): Promise<string> {
  if (ref !== undefined) return startFrom(repository, ref);
  const { commit, isCutOff } = await findStart(repository);
  const problem = isCutOff ? SHALLOW : commit ? undefined : gitProblem(repository);
  if (commit && !problem) return commit;
  throw failure(
    "unknown_base",
    `${repository.root} has no git commit to compare with${problem ? `: ${problem.cause}` : ""}.`,
    problem?.remedy ?? "Run it in a git repository.",
  );
}

/**
 * Where the change starts when nobody says: at the merge base with the default branch. On that branch itself, at
 * `claimedAt`, else at the upstream's tip, else at HEAD. Undefined without git, or without a commit.
 */
export const usualStart = async (repository: Repository, claimedAt?: string): Promise<string | undefined> =>
  (await findStart(repository, claimedAt)).commit;

/** With `isCutOff`, the commit only stands in for an earlier one that a shallow clone lacks. */
export async function findStart(
  repository: Repository,
  claimedAt?: string,
): Promise<{ commit?: string; isCutOff?: boolean | undefined }> {
  const [refs = "", configured] = await Promise.all([
    gitText(
      repository,
      "for-each-ref",
      "--format=%(refname) %(symref)",
      "refs/heads",
      "refs/remotes/origin",
      "refs/remotes/upstream",
    ),
    gitText(repository, "config", "init.defaultBranch"),
  ]);
  const known = new Set(refs.split(/\s/));
  const refsOf = (name: string) =>
    ["heads", "remotes/origin", "remotes/upstream"]
      .map((place) => `refs/${place}/${name}`)
      .filter((ref) => known.has(ref));
  const announced = /^refs\/remotes\/origin\/HEAD refs\/remotes\/origin\/(.+)$/m.exec(refs)?.[1];
  const current = currentBranch(repository);
  // A clone of a checkout takes the branch that was open there for the default one.
  const names = [announced === current ? undefined : announced, ...USUAL_BRANCHES, configured];
  const main = names.find((name) => name && refsOf(name).length > 0);

  const claimed = claimedAt && /^[0-9a-f]+$/.test(claimedAt) ? [[claimedAt]] : [];
  const starts = [...(main && main !== current ? [refsOf(main)] : []), ...claimed];
  for (const [at, others] of [...starts, ["@{upstream}"], ["HEAD"]].entries()) {
    const commit = await gitText(repository, "merge-base", "HEAD", ...others);
    if (commit) return { commit, isCutOff: starts.length > 0 && at > 0 && isShallow(repository.root) };
  }
  return {};
}
