import { GrimoireError } from "../error.ts";
import { BOARD, BOOTSTRAP, TASK_ID } from "../files/layout.ts";
import { shellWord } from "../files/shell.ts";
import { attempt, readText } from "../files/text.ts";
import type { Project } from "../project.ts";
import { renderBoard, standingTask, tasksOnBoard } from "./board.ts";
import { activeTasksOf, currentTaskId } from "./current-task.ts";
import { type Ledger, readLedger } from "./ledger.ts";
import type { Task } from "./task.ts";

/** A projection is compared and never parsed, so it may be far larger than other files. */
const MAX_PROJECTION_BYTES = 128 * 1024 * 1024;

export interface Tasks {
  /** The ledger's tasks, the cards that only the board has, and always `bootstrap`. */
  all: ReadonlyMap<string, Task>;
  ledger: Ledger;
  /** `projected`: exactly what the ledger gives. `edited`: anything else, a board without a ledger included. */
  board: "absent" | "projected" | "edited";
  /** The cards of an edited board. */
  cards: Task[];
}

export function readTasks(project: Project): Tasks {
  const ledger = readLedger(project.root);
  const text = attempt(() => readText(project.root, BOARD, MAX_PROJECTION_BYTES));
  const isProjection = () => text === renderBoard(project.name, ledger.tasks.values());
  const board = text === undefined ? "absent" : isProjection() ? "projected" : "edited";
  const edited = board === "edited" ? project.yaml("task_board") : undefined;
  const cards = edited?.data ? tasksOnBoard(edited.data, edited.at) : [];

  const all = new Map(ledger.tasks);
  for (const task of [...cards, standingTask()]) {
    if (!all.has(task.id)) all.set(task.id, task);
  }
  return { all, ledger, board, cards };
}

export function validTaskId(given: string): string {
  const id = given.trim();
  if (TASK_ID.test(id)) return id;
  throw new GrimoireError(
    "invalid_task_id",
    `"${given}" is not a task id.`,
    "Use at most 128 letters, digits, dots, dashes and underscores, starting with a letter or a digit.",
  );
}

/** The task with that id, or the current one. */
export function findTask(project: Project, given?: string): Task {
  const { all, board } = project.tasks();
  const id = validTaskId(given ?? currentTaskId(project, () => activeTasksOf(all.values())));
  const task = all.get(id);
  if (task) return task;

  const unreadable = board === "edited" && project.yaml("task_board").data === undefined;
  throw new GrimoireError(
    "unknown_task",
    `Neither the ledger nor the board has a task ${id}${unreadable ? `, though ${BOARD} cannot be read` : ""}.`,
    `grimoire task add "<title>" -a "<criterion>" --id ${id} --project-root ${shellWord(project.root)}`,
  );
}

/** Tasks that count against the limits on work in progress. */
export const workInProgress = ({ all }: Tasks): Task[] =>
  [...all.values()].filter(({ id, state }) => state === "in_progress" && id !== BOOTSTRAP);
