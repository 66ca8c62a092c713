// The latest commits that touch code.
import { failure, gitList, gitProblem, type Repository } from "@grimoire/base";
import { CODE_EXTENSIONS } from "../languages/all.ts";

export interface Commit {
  /** Its full id, and that of its first parent. */
  commit: string;
  parent: string;
  subject: string;
}

/** The newest first. A merge counts as one commit, with all that it brought in. One without a parent here is left out. */
export async function latestCommits(repository: Repository, count: number): Promise<Commit[]> {
  const log = ["log", "-z", "--first-parent", "--min-parents=1", `--max-count=${count}`, "--format=%H %P%n%s", "HEAD"];
  const entries = await gitList(repository, ...log, "--", ...CODE_EXTENSIONS.map((extension) => `*.${extension}`));
  if (!entries) {
    const problem = gitProblem(repository);
    throw failure(
      "unknown_base",
      `${repository.root} has no git commit to replay${problem ? `: ${problem.cause}` : ""}.`,
      problem?.remedy ?? "Run it in a git repository.",
    );
  }
  return entries.map((entry) => {
    const [ids = "", subject = ""] = entry.split("\n");
    const [commit = "", parent = ""] = ids.split(" ");
    return { commit, parent, subject };
  });
}
