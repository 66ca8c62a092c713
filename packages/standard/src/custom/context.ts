import { fingerprintTree, gitChanges, gitText, isFile } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import type { CheckContext } from "../project/custom-check.ts";
import type { Project } from "../project/project.ts";
import type { Task } from "../tasks/task.ts";

/** What the checks are told of a task and of the change since `base`. Frozen, so that no check can hide it from another. */
export async function contextOf(project: Project, task: Task, since = "HEAD"): Promise<Omit<CheckContext, "signal">> {
  const base = (await gitText(project, "rev-parse", "--verify", "--quiet", since)) ?? null;
  const touched = base === null ? undefined : await gitChanges(project, base);
  const paths = (touched ?? [...(await fingerprintTree(project)).files.keys()])
    .filter((path) => !path.startsWith(`${PATHS.output}/`))
    .sort();
  const { id, title, state, criteria } = task;
  return {
    root: project.root,
    profile: project.profile.id,
    task: Object.freeze({ id, title, state, criteria: Object.freeze([...criteria]) }),
    changedFiles: Object.freeze(paths.filter((path) => isFile(project.root, path))),
    deletedFiles: Object.freeze(paths.filter((path) => !isFile(project.root, path))),
    base,
  };
}
