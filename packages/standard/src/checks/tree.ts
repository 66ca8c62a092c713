import { type Fingerprint, gitProblem } from "@grimoire/base";
import { type Fault, fault } from "../findings/finding.ts";
import type { Project } from "../project/project.ts";

/** Names what made the fingerprint slow, or had it taken without git. */
export function* checkTree(project: Project, { walked, large }: Fingerprint, runPath: string): Iterable<Fault> {
  const problem = walked ? gitProblem(project) : undefined;
  if (problem) yield { ...fault("git.unusable", runPath, problem), remedy: problem.remedy };
  for (const [file, bytes] of large) {
    yield fault("git.large_file", file, { file, megabytes: Math.round(bytes / 2 ** 20) });
  }
}
