import { currentBranch } from "@grimoire/base";
import { readLastJsonLines } from "../files/json-lines.ts";
import { BOOTSTRAP, PATHS } from "../files/layout.ts";
import { isLedgerEvent } from "../generated/records.ts";
import type { Project } from "../project/project.ts";
import { gitUser } from "./input.ts";
import type { Task } from "./task.ts";

/** All that choosing the current task needs to know of one. Plain data, so that hooks can store it. */
export type ActiveTask = Pick<Task, "id" | "state" | "claim">;

const SHARED_BRANCHES = ["main", "master", "trunk", "develop"];
const RECENT_BYTES = 1024 * 1024;

/** The tasks under way that may be this user's. A colleague's unfinished task comes with any clone, and is not. */
export function activeTasksOf(project: Project, tasks: Iterable<Task>): ActiveTask[] {
  return [...tasks]
    .filter(({ id, state, claim }) => id !== BOOTSTRAP && (state === "in_progress" || (state === "review" && claim)))
    .filter((task) => isOwn(project, task))
    .map(({ id, state, claim }) => ({ id, state, claim }));
}

function isOwn(project: Project, { id, claim }: Task): boolean {
  const { env } = project;
  if (!claim || !project.keepsComputedLocal || project.once(claimedHere).has(id)) return true;
  if (claim.branch && claim.branch === project.once(currentBranch) && !SHARED_BRANCHES.includes(claim.branch))
    return true;
  return claim.actor === (env.GRIMOIRE_ACTOR?.trim() || project.once(gitUser));
}

const claimedHere = ({ root }: Project): Set<string> =>
  new Set(
    readLastJsonLines(root, PATHS.localEvents, RECENT_BYTES).flatMap((event) =>
      isLedgerEvent(event) && (event.payload?.claim || event.event_type === "task.renamed") ? event.entity_id : [],
    ),
  );

/** `GRIMOIRE_TASK_ID`, else the active claim, else the only task in progress, else `bootstrap`. */
export function currentTaskId(
  { root, env, now }: Pick<Project, "root" | "env" | "now">,
  active: () => ActiveTask[],
): string {
  if (env.GRIMOIRE_TASK_ID?.trim()) return env.GRIMOIRE_TASK_ID.trim();

  const tasks = active();
  const actor = env.GRIMOIRE_ACTOR?.trim();
  const claimed = tasks.filter(
    ({ claim }) =>
      claim && (!actor || claim.actor === actor) && (!claim.expiresAt || new Date(claim.expiresAt) > now()),
  );
  const branch = claimed.length > 1 ? currentBranch({ root, env }) : undefined;
  const here = claimed.filter(({ claim }) => branch !== undefined && claim?.branch === branch);
  const working = (some: ActiveTask[]) => some.filter(({ state }) => state === "in_progress");
  const only = [claimed, here, working(here), working(tasks)].find((some) => some.length === 1);
  return only?.[0]?.id ?? BOOTSTRAP;
}
