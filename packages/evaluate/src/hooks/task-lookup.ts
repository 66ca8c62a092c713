import {
  activeTasksOf,
  BOOTSTRAP,
  currentTaskId,
  findTask,
  GrimoireError,
  openProject,
  TASK_ID,
  validTaskId,
} from "@grimoire/standard/internal";
import { scaffold, scaffoldPaths } from "../tasks/scaffold.ts";
import type { Site } from "./call.ts";
import type { CurrentTask } from "./task-cache.ts";

// Here because its module brings the YAML parser with it.
export { validTaskId };

const NEVER = Number.MAX_SAFE_INTEGER;

/** The slow way to the current task, through the manifest and the whole ledger. */
export function lookUpTask(site: Site): CurrentTask {
  try {
    const project = openProject(site);
    const active = activeTasksOf(project.tasks().all.values());
    const named = currentTaskId(project, () => active);
    const id = TASK_ID.test(named) ? named : BOOTSTRAP;
    const until = active
      .map(({ claim }) => Date.parse(claim?.expiresAt ?? ""))
      .reduce((first, time) => (time > site.now().getTime() ? Math.min(first, time) : first), NEVER);
    return { id, files: project.tasks().all.has(id) ? scaffoldPaths(project, id) : [], until };
  } catch (error) {
    // The agent still gets its directive and its log. The gate will name what is broken.
    if (error instanceof GrimoireError) return { id: BOOTSTRAP, files: [], until: 0 };
    throw error;
  }
}

/** A scaffold that fails is left to the gate, which names each missing file with its remedy. */
export async function scaffoldQuietly(site: Site, taskId: string): Promise<void> {
  try {
    const project = openProject(site);
    await scaffold(project, findTask(project, taskId));
  } catch (error) {
    if (!(error instanceof GrimoireError)) throw error;
  }
}
