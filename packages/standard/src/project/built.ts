// Which of the files that git does not keep this clone has built.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isFile, statusOf } from "@grimoire/base";
import { BOOTSTRAP, PATHS, taskPaths } from "../files/layout.ts";
import { BOARD_RULES, OUTPUT_RULES } from "../files/storage.ts";
import { writeInside } from "../files/write.ts";
import { leftGitSince } from "../git/reflog.ts";
import type { Project } from "./project.ts";

/** The board, or the computed files of one task. */
type Computed = "board" | { taskId: string };

const markOf = (what: Computed): string => `${PATHS.runs}/built/${what === "board" ? what : `task-${what.taskId}`}`;

/**
 * Whether the file at `path` is absent only because this clone has not needed it yet. Once built, its loss is a finding,
 * unless git took it away: a checkout deletes what one commit tracked and the next does not.
 */
export function isYetToBuild(project: Project, what: Computed, path: string): boolean {
  const { root } = project;
  const isComputed =
    what === "board"
      ? isFile(root, BOARD_RULES)
      : isFile(root, OUTPUT_RULES) &&
        (what.taskId === BOOTSTRAP || isFile(root, taskPaths(what.taskId).acceptance_record));
  if (!isComputed) return false;
  const mark = statusOf(join(root, markOf(what)));
  return !mark || leftGitSince(project, path, mark.mtime);
}

/** The mark's date is that of the last build. */
export const noteBuilt = (root: string, what: Computed): void =>
  writeInside(root, markOf(what), (file) => writeFileSync(file, "\n"));
