import {
  GrimoireError,
  hasReached,
  isTaskState,
  LIFECYCLE,
  TASK_STATES,
  type TaskState,
  term,
} from "@grimoire/standard/internal";

export function stateNamed(name: string): TaskState {
  const state = term(name).replace(/[ -]/g, "_");
  if (isTaskState(state)) return state;
  throw new GrimoireError(
    "unknown_state",
    `There is no state named "${name}".`,
    `Choose one of: ${TASK_STATES.join(", ")}.`,
  );
}

/** Forward, back from review to work, aside while open, and to the archive from anywhere. */
export function movesFrom(state: TaskState): TaskState[] {
  if (state === "archived") return [];
  if (state === "blocked") return [...LIFECYCLE, "archived"];
  return [
    ...LIFECYCLE.filter((next) => !hasReached(state, next)),
    ...(state === "review" ? (["in_progress"] as const) : []),
    ...(hasReached(state, "accepted") ? [] : (["blocked"] as const)),
    "archived",
  ];
}
