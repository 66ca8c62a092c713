import { currentBranch, gitShowNow } from "@grimoire/base";
import { acceptanceOf, rowsOfCriteria } from "../evidence/acceptance.ts";
import type { Project } from "../project/project.ts";
import type { Ledger } from "./ledger.ts";
import type { Task } from "./task.ts";

export const SHARED_BRANCHES = ["main", "master", "trunk", "develop"];
const ON_REMOTE = [...SHARED_BRANCHES, "HEAD"].map((name) => `refs/remotes/origin/${name}`);

/** Leaves out the tasks whose work is merged: a shared branch has their last event, however it got there. */
export function notMerged(project: Project, { histories }: Ledger, tasks: readonly Task[]): Task[] {
  const isMerged = project.once(answers);
  const asked = tasks.flatMap((task) => {
    if (isMerged.has(task)) return [];
    const last = histories.get(task.id)?.events.at(-1);
    const names = last ? refsThatEnd(project, task).map((ref) => `${ref}:./${last.path}`) : [];
    return last && names.length > 0 ? { task, eventId: last.event.id, names } : [];
  });
  const shared = gitShowNow(
    project,
    asked.flatMap(({ names }) => names),
  );
  for (const { task, eventId } of asked) isMerged.set(task, shared.includes(`"${eventId}"`));
  return tasks.filter((task) => !isMerged.get(task));
}

const answers = () => new Map<Task, boolean>();

/**
 * A task that was claimed on a shared branch is there before its work is done, so it must be proven too.
 * One that is in review there still waits for its decision.
 */
function refsThatEnd(project: Project, task: Task): string[] {
  if (!task.claim) return [];
  const [claimedOn, branch] = [task.claim.branch, project.once(currentBranch)];
  const local = (names: readonly string[]) => names.map((name) => `refs/heads/${name}`);
  if (claimedOn && !SHARED_BRANCHES.includes(claimedOn)) {
    return claimedOn === branch ? [] : [...ON_REMOTE, ...local(SHARED_BRANCHES)];
  }
  if (task.state !== "in_progress") return [];
  const isProven = rowsOfCriteria(task, acceptanceOf(project, task.id, project.source)).every(({ row }) => row?.proven);
  return isProven ? [...ON_REMOTE, ...local(SHARED_BRANCHES.filter((name) => name !== branch))] : [];
}
