import { resolve } from "node:path";
import { detectTestCommand, existingFolder, foldersUpToTop } from "@grimoire/base";
import type { Surroundings } from "@grimoire/standard";
import { isEnrolled } from "@grimoire/standard/internal/files";
import type { ExaminationReport } from "@grimoire/standard/internal/journals";
import { type Project, projectAt } from "@grimoire/standard/internal/project";
import { knownCommand, type RunOptions, runOptionsOf } from "../runners/options.ts";

export interface ExamineOptions extends Surroundings, RunOptions {
  /** A folder of a git repository, enrolled or not. Default: the nearest one, from here upwards, that has tests. */
  root?: string | undefined;
  /** The git ref that the change starts from. Default: the default branch or, on that branch, its upstream or HEAD. */
  base?: string | undefined;
  /** The shell command that runs the tests. Default: the declared or the detected one. */
  command?: string | undefined;
}

/** Says which new tests fail without a change, and which old ones it rewrote or dropped. It writes no file of its own. */
export async function examineChange(options: ExamineOptions = {}): Promise<ExaminationReport> {
  const project = projectToExamine(options);
  const command = options.command ?? knownCommand(project);
  const { reportOnWork } = await import("./examine-report.ts");
  return reportOnWork(project, { ...runOptionsOf(options), command, base: options.base });
}

export function projectToExamine(options: ExamineOptions): Project {
  const isLookedFor = options.root === undefined && options.command === undefined;
  return projectAt(isLookedFor ? nearestWithTests(resolve(".")) : existingFolder(options.root ?? "."), options);
}

const nearestWithTests = (start: string): string =>
  foldersUpToTop(start).find((folder) => isEnrolled(folder) || detectTestCommand(folder)) ?? start;
