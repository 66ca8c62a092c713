// What a gate is about: where the change starts, and which tasks it holds.
import { type Fingerprint, gitText } from "@grimoire/base";
import { startFrom, usualStart } from "@grimoire/examine/internal";
import { BOOTSTRAP } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { readRun, runStateOf } from "@grimoire/standard/internal/runs";
import { activeTasksOf, findTask, hasReached, isOwn, type Task } from "@grimoire/standard/internal/tasks";
import { type Base, openBase, touchedTasks } from "../change/base.ts";
import { sessionStart } from "../notes/session-commit.ts";

/** Where the work began, for a change that has no branch of its own. */
export function hintsFor(project: Project, asked: Task) {
  const { state, claim } = asked.id === BOOTSTRAP ? findTask(project) : asked;
  const own = hasReached(state, "accepted") ? undefined : claim;
  return { claimedAt: (own ?? activeTasksOf(project)[0]?.claim)?.commit, session: sessionStart(project) };
}

/** Undefined outside git, and before the first commit. */
export async function baseOf(
  project: Project,
  task: Task,
  ref?: string,
  tree?: Fingerprint,
): Promise<Base | undefined> {
  if (ref !== undefined) return openBase(project, await startFrom(project, ref));
  const commit = await usualStart(project, hintsFor(project, task));
  const base = commit === undefined ? undefined : await openBase(project, commit);
  if (!base || base.changed.length > 0) return base;

  // A commit on the default branch must not empty the change that was just examined.
  const examined = readRun(project, task.id)?.record?.examination?.base;
  if (!examined || examined === commit || !(await runStateOf(project, task.id, tree && (async () => tree)))?.fresh)
    return base;
  return openBase(
    project,
    (await gitText(project, "merge-base", "--end-of-options", base.commit, examined)) ?? base.commit,
  );
}

/**
 * The task that was named, or else the current one, then the others that the change touches. A pull request answers for
 * all of those and for no other. Locally the change may hold what was pulled meanwhile, so colleagues' tasks are left out.
 */
export function tasksToJudge(
  project: Project,
  named: Task | undefined,
  base: Base | undefined,
  isPullRequest: boolean,
) {
  const touched = base ? touchedTasks(project, base) : activeTasksOf(project);
  const current = isPullRequest ? [] : [findTask(project)];
  const others = [...current, ...touched.filter((task) => isPullRequest || isOwn(project, task))];
  const tasks = new Set([...(named ? [named] : []), ...others.filter(({ id }) => id !== BOOTSTRAP)]);
  const [first = findTask(project, BOOTSTRAP), ...rest] = tasks;
  return [first, ...rest] as const;
}
