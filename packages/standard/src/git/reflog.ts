import { type Environment, gitNow, gitShowNow } from "@grimoire/base";

/** Whether a commit that was checked out at `time` or later tracked a file that the present one does not. */
export function leftGitSince({ root, env }: { root: string; env: Environment }, path: string, time: Date): boolean {
  const log = gitNow(root, ["log", "--walk-reflogs", "--no-show-signature", "--date=unix", "--format=%H %gd"], { env });
  const moves = [...(log ?? "").matchAll(/^(\w+) .*\{(\d+)\}$/gm)];
  // Newest first, so the first move from before that time gives the commit that was checked out then.
  const then = moves.findIndex(([, , seconds]) => Number(seconds) < Math.floor(time.getTime() / 1000));
  const commits = moves.slice(0, then < 0 ? undefined : then + 1).map(([, commit]) => commit);
  if (commits.length < 2) return false;

  const has = (some: typeof commits) =>
    gitShowNow(
      { root, env },
      some.map((commit) => `${commit}:./${path}`),
    ) !== "";
  return !has(commits.slice(0, 1)) && has(commits.slice(1));
}
