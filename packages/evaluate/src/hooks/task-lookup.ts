import { GrimoireError } from "@grimoire/base";
import { scaffoldPaths } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, TASK_ID } from "@grimoire/standard/internal/files";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { currentTaskOf, findTask, type Task, tasksOf } from "@grimoire/standard/internal/tasks";
import { writeContextBundle } from "../runtime/context/bundle.ts";
import { scaffold } from "../tasks/scaffold.ts";
import type { Site } from "./call.ts";
import type { CurrentTask } from "./task-cache.ts";

/** The slow way to the current task, through the manifest and the whole ledger. */
export function lookUpTask(site: Site): CurrentTask {
  try {
    const project = openProject(site);
    const { id: named, until } = currentTaskOf(project);
    const id = TASK_ID.test(named) ? named : BOOTSTRAP;
    return { id, files: tasksOf(project).all.has(id) ? scaffoldPaths(project, id) : [], until };
  } catch (error) {
    // The agent still gets its directive and its log. The gate will name what is broken.
    if (error instanceof GrimoireError) return { id: BOOTSTRAP, files: [], until: 0 };
    throw error;
  }
}

export const scaffoldQuietly = (site: Site, taskId: string) => quietly(site, taskId, scaffold);
export const rebuildQuietly = (site: Site, taskId: string) => quietly(site, taskId, writeContextBundle);

/** A failure is left to the gate, which names each missing file with its remedy. */
async function quietly(site: Site, taskId: string, write: (project: Project, task: Task) => Promise<unknown>) {
  try {
    const project = openProject(site);
    await write(project, findTask(project, taskId));
  } catch (error) {
    if (!(error instanceof GrimoireError)) throw error;
  }
}
