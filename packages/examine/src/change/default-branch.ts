import { currentBranch, gitText, type Repository } from "@grimoire/base";

const USUAL = ["main", "master", "trunk"];
/** The default only where the remote announces none, and the clone has none of the others. */
const LESS_USUAL = ["develop", "development"];

export interface DefaultBranch {
  name: string;
  isCurrent: boolean;
  /** Its ref in this clone, which need not exist if a remote has it. */
  local: string;
  /** Its refs on `origin`, on `upstream`, and wherever it is pulled from. */
  remotes: string[];
}

export async function defaultBranch(repository: Repository): Promise<DefaultBranch | undefined> {
  const [listing = "", configured] = await Promise.all([
    gitText(repository, "for-each-ref", "--format=%(refname) %(symref)%(upstream)", "refs/heads", "refs/remotes"),
    gitText(repository, "config", "init.defaultBranch"),
  ]);
  /** Each ref, with the one that it stands for or follows. */
  const refs = new Map(listing.split("\n").map((line) => [line.split(" ")[0], line.split(" ")[1]]));
  const current = currentBranch(repository);
  const named = (name: string): DefaultBranch => {
    const local = `refs/heads/${name}`;
    const places = [`refs/remotes/origin/${name}`, `refs/remotes/upstream/${name}`, refs.get(local)];
    const remotes = places.flatMap((ref) => (ref && refs.has(ref) ? ref : []));
    return { name, isCurrent: name === current, local, remotes };
  };
  const announced = refs.get("refs/remotes/origin/HEAD")?.replace("refs/remotes/origin/", "");

  // A clone of a checkout takes the branch that was open there for the default one.
  const found = [announced === current ? undefined : announced, ...USUAL, configured, ...LESS_USUAL]
    .flatMap((name) => (name ? named(name) : []))
    .find(({ local, remotes }) => refs.has(local) || remotes.length > 0);
  if (found || current === undefined) return found;

  const isAlone = refs.size === 1 && refs.has(`refs/heads/${current}`);
  return isAlone || (announced === current && !(await fetchesSomeBranches(repository))) ? named(current) : undefined;
}

/** As a clone does that was made with `--single-branch` or `--depth`. */
export const fetchesSomeBranches = async (repository: Repository): Promise<boolean> =>
  (await gitText(repository, "config", "--get-all", "remote.origin.fetch"))?.includes("*") === false;
