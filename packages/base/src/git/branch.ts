import { gitNow, type Repository } from "./git.ts";
import { headText } from "./head.ts";

/** Undefined when detached or outside git. */
export function currentBranch({ root, env }: Repository): string | undefined {
  const ref = headText(root) ?? gitNow(root, ["symbolic-ref", "--quiet", "HEAD"], { env });
  return /^(?:ref: )?refs\/heads\/(.+)$/m.exec(ref ?? "")?.[1];
}

/** The commit of a local branch, for a caller that cannot wait. */
export const branchTip = ({ root, env }: Repository, branch: string): string | undefined =>
  gitNow(root, ["rev-parse", "--quiet", "--verify", `refs/heads/${branch}`], { env })?.trim() || undefined;
