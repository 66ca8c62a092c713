import { type Fingerprint, gitProblem, pathFrom } from "@grimoire/base";
import { type Fault, fault } from "../findings/finding.ts";
import type { Project } from "../project/project.ts";

/** Names what made the fingerprint slow, or had it taken without git. */
export function* checkTree(project: Project, { root, walked, large }: Fingerprint, runPath: string): Iterable<Fault> {
  const problem = walked ? gitProblem(project) : undefined;
  if (problem) yield { ...fault("git.unusable", runPath, problem), remedy: problem.remedy };
  for (const [path, bytes] of large) {
    const file = pathFrom(project.root, root, path);
    yield fault("git.large_file", file, { file, megabytes: Math.round(bytes / 2 ** 20) });
  }
}
