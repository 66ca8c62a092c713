import { failure } from "@grimoire/base";
import { BOOTSTRAP } from "../files/layout.ts";
import { term } from "../files/terms.ts";
import { hasReached, isTaskState, LIFECYCLE, TASK_STATES, type TaskState } from "../profiles/lifecycle.ts";
import type { Task } from "./task.ts";

export function stateNamed(name: string): TaskState {
  const state = term(name).replace(/[ -]/g, "_");
  if (isTaskState(state)) return state;
  throw failure("unknown_state", `There is no state named "${name}".`, `Choose one of: ${TASK_STATES.join(", ")}.`);
}

export function movesFrom({ id, state }: Pick<Task, "id" | "state">): TaskState[] {
  // The standing task gates all other work, so it never ends for good.
  if (id === BOOTSTRAP)
    return [...new Set([...usualMoves(state), "in_progress" as const])].filter(
      (to) => to !== "archived" && to !== state,
    );
  return usualMoves(state);
}

/** Forward, back from review to work, aside while open, and to the archive from anywhere. */
function usualMoves(state: TaskState): TaskState[] {
  if (state === "archived") return [];
  if (state === "blocked") return [...LIFECYCLE, "archived"];
  return [
    ...LIFECYCLE.filter((next) => !hasReached(state, next)),
    ...(state === "review" ? (["in_progress"] as const) : []),
    ...(hasReached(state, "accepted") ? [] : (["blocked"] as const)),
    "archived",
  ];
}

/** The next state forward, or the one that a blocked task resumes in. */
export function nextState({ state, blocked }: Task): TaskState | undefined {
  if (state === "blocked") return blocked?.from ?? "in_progress";
  return state === "archived" ? undefined : LIFECYCLE[LIFECYCLE.indexOf(state) + 1];
}
