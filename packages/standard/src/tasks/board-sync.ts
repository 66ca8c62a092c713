import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { failure, GrimoireError, gitText, isFile, readText, shellWord } from "@grimoire/base";
import { noteTask } from "../evidence/files.ts";
import { BOOTSTRAP, PATHS } from "../files/layout.ts";
import { withLock } from "../files/lock.ts";
import { writeInside, writeText } from "../files/write.ts";
import type { BoardExport } from "../generated/results.ts";
import { readTaskEvents } from "../journals/task-events.ts";
import { soundData } from "../project/artifact.ts";
import { noteBuilt } from "../project/built.ts";
import { openProject, type Project, type ProjectOptions } from "../project/project.ts";
import { differences, renderBoard, stamped, standingTask } from "./board.ts";
import { type CardField, updateCards } from "./board-edit.ts";
import { appendToLedger, ledgerOf, type TaskChange, taskIdOf } from "./ledger.ts";
import type { Task } from "./task.ts";
import { isWrittenByPeople, tasksOf } from "./tasks.ts";

/**
 * The one way to write the ledger. Under the lock, `decide` sees the tasks as they are now. A task that only the board
 * has is imported first, and a board that git does not track follows. Returns what the user should be told.
 */
export function changeTasks(
  project: Project,
  actor: string,
  decide: (now: Project) => TaskChange[],
): Promise<string[]> {
  return withLock(project.root, async () => {
    const before = project.reopen();
    refuseBrokenBoard(before);
    const changes = decide(before);
    return applyChanges(before, changes, actor).catch((error: unknown) => {
      throw error instanceof GrimoireError && error.code === "io_error" ? withMoves(error, before, changes) : error;
    });
  });
}

/** The event is written first, so a move may stand although the files that follow it could not be written. */
function withMoves({ message, remedy }: GrimoireError, before: Project, changes: TaskChange[]): GrimoireError {
  const { all } = tasksOf(before.reopen());
  const made = changes.flatMap((change) =>
    "move" in change && all.get(change.move.id)?.state === change.to
      ? `${change.move.id} has moved to ${change.to}.`
      : [],
  );
  const rebuild = "Do not move it again. Once files can be written: grimoire task board export";
  return failure(
    "io_error",
    [message, ...made].join(" "),
    made.length > 0 ? `${rebuild} ${shellWord(before.root)}` : remedy,
  );
}

async function applyChanges(before: Project, changes: TaskChange[], actor: string): Promise<string[]> {
  const after = importAndAppend(before, changes, actor);
  for (const task of after.filter(({ id }) =>
    changes.some(
      (change) =>
        taskIdOf(change) === id &&
        ("move" in change || "edit" in change || ("note" in change && change.note === "task.renamed")),
    ),
  )) {
    await noteTask(
      before,
      task,
      changes.some((change) => "move" in change),
    );
  }
  if (tasksOf(before).board !== "edited") {
    if (before.requires("task_board") || isFile(before.root, PATHS.board)) writeProjection(before, PATHS.board, after);
    return [];
  }
  // Two branches that wrote to it would conflict.
  if (mayLag(before) && (await gitText(before, "ls-files", PATHS.board))) return [];

  const onBoard = new Map(tasksOf(before).cards.map((card) => [card.id, card]));
  const changed = changes.flatMap((change) => ("move" in change ? change.move : "edit" in change ? change.edit : []));
  const outdated = after.filter(({ id }) => !onBoard.has(id) || changed.some((task) => task.id === id));
  editBoard(before, outdated, changes.some((change) => "edit" in change) ? CARD_FIELDS : ["status", "blockers"]);
  return changed.flatMap(({ id, state }) => {
    const edited = onBoard.get(id)?.state ?? state;
    return edited === state ? [] : [`The card of ${id} had been set to ${edited} by hand; it now follows the ledger.`];
  });
}

const CARD_FIELDS: CardField[] = ["title", "status", "acceptance_criteria", "blockers"];

/** Whether the board is one that people keep in git, whose cards are where tasks start and need not follow them. */
export const mayLag = (project: Project): boolean => project.keepsComputedLocal && isWrittenByPeople(project);

export interface ExportOptions extends ProjectOptions {
  /** Default: the project's board. */
  file?: string | undefined;
  dryRun?: boolean | undefined;
}

/** Rebuilds the board from the ledger. Whatever that discards is first copied aside. */
export async function exportBoard(options: ExportOptions = {}): Promise<BoardExport> {
  const opened = openProject(options);
  const { file: path = PATHS.board, dryRun = false } = options;
  if (isWrittenByPeople(opened) && !hasLedger(opened)) {
    const remedy = "Nothing needs exporting: the first task command creates the ledger from the board.";
    throw failure("no_ledger", "This project has no ledger yet, so its board is the source.", remedy);
  }
  const notices = dryRun ? [] : await withLock(opened.root, () => rebuild(opened.reopen(), path));
  const tasks = [...tasksOf(opened.reopen()).all.values()];
  const by_status: Record<string, number> = {};
  for (const { state } of tasks) by_status[state] = (by_status[state] ?? 0) + 1;
  return { ok: true, path, dry_run: dryRun, tasks: tasks.length, by_status, notices };
}

function rebuild(project: Project, path: string): string[] {
  const { board, cards, ledger, all } = tasksOf(project);
  if (join(project.root, path) !== join(project.root, PATHS.board)) {
    const notices = isFile(project.root, path) ? [copyAside(project, path)] : [];
    writeProjection(project, path, all.values());
    return notices;
  }
  const broken = board === "edited" && project.yaml("task_board").faults.length > 0;
  const contradicts = cards.some((card) => differences(card, ledger.histories.get(card.id)?.task ?? card).length > 0);
  const notices = broken || contradicts ? [copyAside(project, PATHS.board)] : [];
  const tasks = importAndAppend(project, [], "cli");
  const onBoard = new Map(cards.map((card) => [card.id, card]));
  const isOutdated = (task: Task) => {
    const card = onBoard.get(task.id);
    return !card || differences(card, task).length > 0;
  };
  if (board === "edited" && !broken) editBoard(project, tasks.filter(isOutdated), CARD_FIELDS);
  else writeProjection(project, PATHS.board, tasks);
  return notices;
}

function copyAside({ root, now }: Project, path: string): string {
  const copy = `${PATHS.runs}/board-backups/${now().toISOString().replaceAll(":", "-")}.yaml`;
  writeInside(root, copy, (file) => copyFileSync(join(root, path), file));
  return `${path} was replaced. What it held is in ${copy}.`;
}

/** The cards of a board that people wrote stay there until their task changes. Any other board is this clone's alone. */
function importAndAppend(project: Project, changes: TaskChange[], actor: string): Task[] {
  const { all, ledger } = tasksOf(project);
  const changed = new Set(changes.map(taskIdOf));
  const isDue = ({ id, source }: Task) =>
    source !== "ledger" && (changed.has(id) || (id !== BOOTSTRAP && !isWrittenByPeople(project)));
  const imported = [...all.values()].filter(isDue).map((create) => ({ create }));
  appendToLedger(project.root, ledger, [...imported, ...changes], actor, project.now());
  const { histories } = ledgerOf(readTaskEvents(project));
  const recorded = [...histories.values()].map(({ task }) => task);
  return histories.has(BOOTSTRAP) || isWrittenByPeople(project) ? recorded : [...recorded, standingTask()];
}

const hasLedger = (project: Project): boolean =>
  tasksOf(project).ledger.histories.size > 0 || tasksOf(project).isStamped;

function writeProjection({ root, name }: Project, path: string, tasks: Iterable<Task>): void {
  writeText(root, path, stamped(renderBoard(name, tasks)));
  if (path === PATHS.board) noteBuilt(root, "board");
}

function editBoard(project: Project, outdated: Task[], fields: CardField[]): void {
  const { root } = project;
  writeText(
    root,
    PATHS.board,
    updateCards(readText(root, PATHS.board) ?? "", tasksOf(project).cards, outdated, fields),
  );
}

function refuseBrokenBoard(project: Project): void {
  if (tasksOf(project).board !== "edited") return;
  try {
    soundData(project.yaml("task_board"));
  } catch (error) {
    if (!(error instanceof GrimoireError) || !hasLedger(project)) throw error;
    throw new GrimoireError(error.code, error.message, `grimoire task board export ${shellWord(project.root)}`);
  }
}
