import { readdirSync } from "node:fs";
import { join } from "node:path";
import { statusOf } from "@grimoire/base";
import { BOOTSTRAP, PATHS, taskPaths } from "../files/layout.ts";
import type { Place } from "../findings/finding.ts";
import { readMarkdownArtifact } from "../project/artifact.ts";
import type { Project } from "../project/project.ts";
import type { Reason } from "./acceptance.ts";
import { readAcceptance } from "./acceptance.ts";

export const EARLIER_REASONS = `${PATHS.reasons}/earlier.md`;

export interface Reasons {
  tests: Reason[];
  /** Where it is said why there are no tests. */
  noTests: Place[];
}

/**
 * The reasons in a task's acceptance record. Those of `bootstrap`, whose record git does not keep, each have a file too.
 * `earlier` has the texts of another commit, by path.
 */
export function reasonsOf(project: Project, taskId: string, earlier?: ReadonlyMap<string, string>): Reasons {
  const folder = join(project.root, PATHS.reasons);
  const present = () =>
    statusOf(folder)?.isDirectory()
      ? readdirSync(folder)
          .sort()
          .map((name) => `${PATHS.reasons}/${name}`)
      : [];
  const files =
    taskId === BOOTSTRAP
      ? [...(earlier?.keys() ?? present())].filter((path) => path.startsWith(PATHS.reasons) && path.endsWith(".md"))
      : [];
  // Not through the project, which would keep every page in memory.
  const source = earlier ? { ...project.source, text: (path: string) => earlier.get(path) } : project.source;
  // `up` has copied the standing task's earlier reasons to a file, and they must not count twice.
  const own = files.includes(EARLIER_REASONS) ? [] : [taskPaths(taskId).acceptance_record];
  const records = [...own, ...files].map((path) => ({
    path,
    ...readAcceptance(readMarkdownArtifact(source, path).data),
  }));
  return {
    tests: records.flatMap(({ reasons }) => reasons),
    noTests: records.flatMap(({ path, noTestsLine: line }) => (line === undefined ? [] : { path, line })),
  };
}
