import { attempt, failure, readText, shellWord } from "@grimoire/base";
import { BOOTSTRAP, PATHS, validTaskId } from "../files/layout.ts";
import { readTaskEvents } from "../journals/task-events.ts";
import type { Project } from "../project/project.ts";
import { matchesStamp, renderBoard, standingTask, tasksOnBoard } from "./board.ts";
import { currentTaskId, isOwn } from "./current-task.ts";
import { type Ledger, ledgerOf } from "./ledger.ts";
import { notMerged } from "./merged.ts";
import type { Task } from "./task.ts";

/** A projection is compared and never parsed, so it may be far larger than other files. */
const MAX_PROJECTION_BYTES = 128 * 1024 * 1024;

export interface Tasks {
  /** The ledger's tasks, the cards that only the board has, and always `bootstrap`. */
  all: ReadonlyMap<string, Task>;
  ledger: Ledger;
  /** `projected`: as we wrote it from the ledger, which may have moved on since. `edited`: anything else. */
  board: "absent" | "projected" | "edited";
  /** Whether the board began as a projection of this clone's. */
  isStamped: boolean;
  /** The cards of an edited board. */
  cards: Task[];
}

export const tasksOf = (project: Project): Tasks => project.once(readTasks);

function readTasks(project: Project): Tasks {
  const ledger = ledgerOf(project.once(readTaskEvents));
  const recorded = [...ledger.histories.values()].map(({ task }) => task);
  const text = attempt(() => readText(project.root, PATHS.board, MAX_PROJECTION_BYTES));
  const stamp = typeof text === "string" ? matchesStamp(text) : undefined;
  // Release 0.1.0 put no stamp on it.
  const isProjection = () => stamp ?? text === renderBoard(project.name, recorded);
  const board = text === undefined ? "absent" : isProjection() ? "projected" : "edited";
  const edited = board === "edited" ? project.yaml("task_board") : undefined;
  const cards = edited?.data ? tasksOnBoard(edited.data, edited.at) : [];

  const all = new Map<string, Task>(stamp === undefined && cards.length > 0 ? [] : [[BOOTSTRAP, standingTask()]]);
  for (const task of [...cards, ...recorded]) {
    if (task.source === "ledger" || all.get(task.id)?.source !== "board") all.set(task.id, task);
  }
  if (!all.has(BOOTSTRAP)) all.set(BOOTSTRAP, standingTask());
  return { all, ledger, board, isStamped: stamp !== undefined, cards };
}

/** Such a board belongs in git, unlike a projection. */
export const isWrittenByPeople = (project: Project): boolean =>
  tasksOf(project).board === "edited" && !tasksOf(project).isStamped;

/** The task with that id, or the current one. */
export function findTask(project: Project, given?: string): Task {
  const { all, board } = tasksOf(project);
  const id = validTaskId(given ?? currentTaskId(project, () => activeTasksOf(project)));
  const task = all.get(id);
  if (task) return task;

  const unreadable = board === "edited" && project.yaml("task_board").data === undefined;
  throw failure(
    "unknown_task",
    `Neither the ledger nor the board has a task ${id}${unreadable ? `, though ${PATHS.board} cannot be read` : ""}.`,
    `grimoire task add "<title>" -a "<criterion>" --id ${id} --project-root ${shellWord(project.root)}`,
  );
}

/** Tasks that count against the limits on work in progress. */
export const workInProgress = (project: Project): Task[] => unmerged(project, ({ state }) => state === "in_progress");

/** The tasks under way that may be this user's. */
export const activeTasksOf = (project: Project): Task[] => project.once(findActive);

const findActive = (project: Project): Task[] =>
  unmerged(
    project,
    (task) => (task.state === "in_progress" || (task.state === "review" && !!task.claim)) && isOwn(project, task),
  );

function unmerged(project: Project, isWanted: (task: Task) => boolean): Task[] {
  const { all, ledger } = tasksOf(project);
  const wanted = [...all.values()].filter((task) => task.id !== BOOTSTRAP && isWanted(task));
  return notMerged(project, ledger, wanted);
}

/** The current task's id, which may name no task, and the time at which the next claim expires and may change it. */
export function currentTaskOf(project: Project): { id: string; until: number } {
  const active = activeTasksOf(project);
  const until = active
    .map(({ claim }) => Date.parse(claim?.expiresAt ?? ""))
    .reduce((first, time) => (time > project.now().getTime() ? Math.min(first, time) : first), Number.MAX_SAFE_INTEGER);
  return { id: currentTaskId(project, () => active), until };
}
