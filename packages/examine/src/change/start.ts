import {
  failure,
  type GrimoireError,
  gitProblem,
  gitText,
  isShallow,
  type Repository,
  repositoryTop,
  tooOld,
} from "@grimoire/base";
import { type DefaultBranch, defaultBranch, fetchesSomeBranches } from "./default-branch.ts";

const SHALLOW = {
  cause: "this clone is shallow, and lacks the commit at which the change starts",
  remedy: "git fetch --unshallow",
};
const APART = {
  cause: "the two branches have no commit in common",
  remedy: "Name the commit that it starts from, with --base.",
};
const FIRST_PUSH = {
  cause: "that is what CI gives for the commit before a branch's first push, which has none",
  remedy: "Name the commit that the branch starts from. The next push will have a commit before it.",
};
const NO_TRUNK = {
  cause: "no branch of this clone is known to be the default one",
  remedy: "Give --base <ref>, or name it once: git config init.defaultBranch <name>",
};

/** Undefined too where git is too old to be believed. */
async function idOf(repository: Repository, ref: string): Promise<string | undefined> {
  const [id, version] = await Promise.all([
    gitText(repository, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`),
    gitText(repository, "--version"),
  ]);
  return tooOld(version) ? undefined : id;
}

/** The full id of a commit. */
export async function commitNamed(repository: Repository, ref: string): Promise<string> {
  const named = await idOf(repository, ref);
  if (!named) throw unknownBase(repository, ref, gitProblem(repository) ?? whyAbsent(repository, ref));
  return named;
}

/** CI names a base by its full id. Fetching more history finds neither of these. */
function whyAbsent({ root }: Repository, ref: string) {
  if (!/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(ref)) return undefined;
  if (/^0+$/.test(ref)) return FIRST_PUSH;
  const cause = "no branch of this clone has that commit, as after a force push";
  return isShallow(root) ? undefined : { cause, remedy: `git fetch origin ${ref}` };
}

/** Where the change left `ref`, so that what `ref` has gained since is not read as removed. */
export async function startFrom(repository: Repository, ref: string): Promise<string> {
  const named = await commitNamed(repository, ref);
  const common = await gitText(repository, "merge-base", named, "HEAD");
  if (common) return common;
  // A shallow clone hides the parents of its tip, such as a pull request's merge commit, which still names them.
  const [header = ""] = (await gitText(repository, "cat-file", "commit", "HEAD"))?.split("\n\n") ?? [];
  if (header.includes(`\nparent ${named}`)) return named;
  throw unknownBase(repository, ref, isShallow(repository.root) ? SHALLOW : APART);
}

export function unknownBase(repository: Repository, ref: string, problem = gitProblem(repository)): GrimoireError {
  return failure(
    "unknown_base",
    `git cannot compare the project with "${ref}"${problem ? `: ${problem.cause}` : ""}.`,
    problem?.remedy ?? "Name a commit that this clone has. In CI, fetch the history (fetch-depth: 0).",
  );
}

/** Where the change starts, for a command that can do nothing without a commit. */
export async function knownStart(repository: Repository, ref: string | undefined, hints?: Hints): Promise<string> {
  const commit = await (ref === undefined ? usualStart(repository, hints) : startFrom(repository, ref));
  if (commit) return commit;
  throw failure("unknown_base", `${repository.root} has no git commit to compare with.`, "Run it in a git repository.");
}

/** Where work began. That tells more than the branches do, for work that was committed on the default one. */
export interface Hints {
  /** The commit at which the task was claimed. */
  claimedAt?: string | undefined;
  /** The commit and the branch on which the agent's session began. */
  session?: { commit: string; branch: string | undefined } | undefined;
}

/** Where the change starts when nobody says. Undefined outside git, and before the first commit. */
export async function usualStart(repository: Repository, hints: Hints = {}): Promise<string | undefined> {
  if (!repositoryTop(repository.root)) return undefined;
  const [trunk, head] = await Promise.all([defaultBranch(repository), idOf(repository, "HEAD")]);
  const start = head && trunk && (await startOn(repository, trunk, hints));
  if (start) return start;

  const problem = gitProblem(repository);
  if (!problem && !head) return undefined;
  const { cause, remedy } = problem ?? (await whyLost(repository, trunk));
  throw failure("unknown_base", `git cannot tell where this change starts: ${cause}.`, remedy);
}

/** The change is what no remote has yet. A hint can only move its start further back. */
async function startOn(repository: Repository, trunk: DefaultBranch, { claimedAt, session }: Hints) {
  const isShared = trunk.remotes.length > 0;
  const fork = await gitText(repository, "merge-base", "HEAD", ...(isShared ? trunk.remotes : [trunk.local]));
  const hints = [
    trunk.isCurrent ? claimedAt : undefined,
    !isShared && session?.branch === trunk.name ? session.commit : undefined,
  ];
  const others = hints.filter(isCommitId).filter((commit) => commit !== fork);
  if (!fork || others.length === 0) return fork;

  const oldest = (await gitText(repository, "merge-base", "--octopus", fork, ...others)) || fork;
  // Part of a task may have been pushed. What was pulled meanwhile is not its work.
  return !isShared || (await isOwnWork(repository, oldest, fork)) ? oldest : fork;
}

const isCommitId = (text: string | undefined): text is string => /^[0-9a-f]+$/.test(text ?? "");

async function isOwnWork(repository: Repository, from: string, to: string): Promise<boolean> {
  const [user, authors] = await Promise.all([
    gitText(repository, "config", "user.email"),
    gitText(repository, "log", "--format=%ae", `${from}..${to}`),
  ]);
  return authors?.split("\n").every((author) => author === user) ?? false;
}

async function whyLost(repository: Repository, trunk: DefaultBranch | undefined) {
  const isCut = isShallow(repository.root);
  if (await fetchesSomeBranches(repository)) {
    return {
      cause: "this clone has only some of the branches",
      remedy: `git remote set-branches origin '*' && git fetch${isCut ? " --unshallow" : ""}`,
    };
  }
  return !trunk ? NO_TRUNK : isCut ? SHALLOW : APART;
}
