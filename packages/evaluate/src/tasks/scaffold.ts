import { isFile } from "@grimoire/base";
import type { ScaffoldResult, TaskOptions } from "@grimoire/standard";
import { scaffoldPaths, writeEvidence } from "@grimoire/standard/internal/evidence";
import { taskPaths } from "@grimoire/standard/internal/files";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { findTask, type Task } from "@grimoire/standard/internal/tasks";
import { writeContextBundle } from "../runtime/context/bundle.ts";
import { writeDecisionTrace } from "../runtime/decisions/trace.ts";

/** Creates the files that a task lacks, filled in with all that is known. It never rewrites one. */
export async function scaffoldTask(
  options: TaskOptions & { dryRun?: boolean | undefined } = {},
): Promise<ScaffoldResult> {
  const project = openProject(options);
  return scaffold(project, findTask(project, options.taskId), options.dryRun ?? false);
}

export async function scaffold(project: Project, task: Task, dryRun = false): Promise<ScaffoldResult> {
  const { root } = project;
  const { context_bundle, decision_trace } = taskPaths(task.id);
  const paths = scaffoldPaths(project, task.id);
  const lacks = (path: string) => !isFile(root, path);
  const written = paths.filter(lacks);

  if (!dryRun && written.length > 0) {
    await writeEvidence(project, task);
    if (lacks(context_bundle)) await writeContextBundle(project.reopen(), task);
    if (lacks(decision_trace)) await writeDecisionTrace(project.reopen(), task);

    recordEvent(project, "task.scaffolded", task.id, { written, source: task.source });
  }
  const skipped = paths.filter((path) => !written.includes(path));
  return { ok: true, task_id: task.id, profile: project.profile.id, dry_run: dryRun, written, skipped };
}
