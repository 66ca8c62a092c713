import { failure } from "@grimoire/base";
import { fold, validTaskId } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { tasksOf } from "@grimoire/standard/internal/tasks";
import { customAlphabet } from "nanoid";

const SLUG_LENGTH = 24;

/** A slug and a random suffix, so that two branches do not choose the same. */
export function generatedId(title: string): string {
  const slug = (fold(title).match(/[a-z\d]+/g) ?? ["task"]).join("-").slice(0, SLUG_LENGTH).replace(/-$/, "");
  return `${slug}-${customAlphabet("23456789abcdefghjkmnpqrstuvwxyz", 5)()}`;
}

/** Windows takes these names for devices, and drops a final dot. */
const NO_WINDOWS_FOLDER = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|\.$/i;

/** The id for a new task or a new name. A task that already has such an id keeps working. */
export function newTaskId(given: string): string {
  const id = validTaskId(given);
  if (!NO_WINDOWS_FOLDER.test(id)) return id;
  throw failure(
    "invalid_task_id",
    `"${id}" cannot name a folder on Windows, so nobody could check the task out there.`,
    "Choose an id that does not end in a dot, and is no device such as con, nul or com1.",
  );
}

/** Ids name folders, and some file systems ignore letter case. */
export function refuseTaken(project: Project, wanted: string): void {
  const taken = [...tasksOf(project).all.keys()].find((id) => id.toLowerCase() === wanted.toLowerCase());
  if (taken) throw failure("task_exists", `There is already a task ${taken}.`, "Choose another id, or give none.");
}
