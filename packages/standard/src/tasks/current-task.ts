import { currentBranch } from "@grimoire/base";
import { readLastJsonLines } from "../files/json-lines.ts";
import { BOOTSTRAP, PATHS } from "../files/layout.ts";
import { isLedgerEvent } from "../generated/records.ts";
import type { Project } from "../project/project.ts";
import { gitUser } from "./input.ts";
import { SHARED_BRANCHES } from "./merged.ts";
import type { Task } from "./task.ts";

const RECENT_BYTES = 1024 * 1024;

/** A colleague's unfinished task comes with any clone, and is not this user's. */
export function isOwn(project: Project, { id, claim }: Task): boolean {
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
export function currentTaskId({ root, env, now }: Pick<Project, "root" | "env" | "now">, active: () => Task[]): string {
  if (env.GRIMOIRE_TASK_ID?.trim()) return env.GRIMOIRE_TASK_ID.trim();

  const tasks = active();
  const actor = env.GRIMOIRE_ACTOR?.trim();
  const claimed = tasks.filter(
    ({ claim }) =>
      claim && (!actor || claim.actor === actor) && (!claim.expiresAt || new Date(claim.expiresAt) > now()),
  );
  const branch = claimed.length > 1 ? currentBranch({ root, env }) : undefined;
  const here = claimed.filter(({ claim }) => branch !== undefined && claim?.branch === branch);
  const working = (some: Task[]) => some.filter(({ state }) => state === "in_progress");
  const only = [claimed, here, working(here), working(tasks)].find((some) => some.length === 1);
  return only?.[0]?.id ?? BOOTSTRAP;
}
