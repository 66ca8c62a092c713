import { decode, failure, GrimoireError, shellWord } from "@grimoire/base";
import type { ProjectOptions, TaskResult } from "@grimoire/standard";
import { term } from "@grimoire/standard/internal/files";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import {
  actorOf,
  changeTasks,
  findTask,
  type NewTask,
  PRIORITIES,
  requiredText,
  tasksOf,
} from "@grimoire/standard/internal/tasks";
import { linkOf } from "./edit.ts";
import { taskFromMarkdown } from "./from-markdown.ts";
import { generatedId, newTaskId, refuseTaken } from "./ids.ts";
import { claimTask, moveTask } from "./move.ts";
import { scaffold } from "./scaffold.ts";
import { taskResult } from "./view.ts";

export interface AddTaskOptions extends ProjectOptions {
  title: string;
  /** The criteria that say when it is done. At least one. */
  acceptance: readonly string[];
  /** Default: a slug of the title and a random suffix, so that branches do not collide. */
  id?: string | undefined;
  description?: string | undefined;
  /** The issue or the spec that it comes from. */
  link?: string | undefined;
  /** Default: the actor. */
  owner?: string | undefined;
  roles?: readonly string[] | undefined;
  /** `low`, `medium` (the default), `high` or `critical`. */
  priority?: string | undefined;
  expectedEvidence?: readonly string[] | undefined;
  /** What a provider must be able to do to take it, such as `code`. */
  capabilities?: readonly string[] | undefined;
  /** The most sensitive class of data that it handles. */
  dataClass?: string | undefined;
  /** Default: `GRIMOIRE_ACTOR`, else git's user. */
  actor?: string | undefined;
  /** Scaffold it and move it to `ready`. */
  ready?: boolean | undefined;
  /** Scaffold it and claim it. If the claim is refused, the task stays `proposed`. */
  start?: boolean | undefined;
}

/** Records a new task in the Mission Ledger. */
export async function addTask(options: AddTaskOptions): Promise<TaskResult> {
  const project = openProject(options);
  const actor = actorOf(project, options.actor);
  const create = newTask(project, options, actor);
  return recordTask(project, create, actor, options).catch((error: unknown) => {
    throw error instanceof GrimoireError && error.code === "io_error" ? withOutcome(error, project, create.id) : error;
  });
}

/** Whoever meets a full disk must know whether to add the task again. */
function withOutcome({ message, remedy }: GrimoireError, project: Project, id: string): GrimoireError {
  const task = tasksOf(project.reopen()).all.get(id);
  if (!task) return failure("io_error", `${message} The task was not added.`, remedy);
  const next =
    task.state === "proposed" ? `grimoire task claim ${id}` : `grimoire standard task scaffold --task-id ${id}`;
  return failure(
    "io_error",
    `${message} ${id} was added all the same, and is ${task.state}.`,
    `Do not add it again. Once files can be written: ${next} --project-root ${shellWord(project.root)}`,
  );
}

async function recordTask(
  project: Project,
  create: NewTask,
  actor: string,
  options: AddTaskOptions,
): Promise<TaskResult> {
  const notices = await changeTasks(project, actor, (now) => {
    refuseTaken(now, create.id);
    return [{ create }];
  });

  const added = project.reopen();
  const task = findTask(added, create.id);
  if (options.start) return claimTask({ ...options, taskId: task.id, actor });
  if (!options.ready) return taskResult(task, [], notices);
  await scaffold(added, { ...task, state: "ready" });
  return moveTask({ ...options, taskId: task.id, actor, to: "ready" });
}

export interface AddFromOptions extends Omit<AddTaskOptions, "title" | "acceptance"> {
  /** An issue or a spec in Markdown, as text or as the bytes of a file. */
  markdown: string | Uint8Array;
  /** Default: its first heading. */
  title?: string | undefined;
  /** Criteria beyond its checklist. */
  acceptance?: readonly string[] | undefined;
}

/** `addTask`, with the title and the checklist of an issue or a spec. */
export async function addTaskFrom({ markdown, ...options }: AddFromOptions): Promise<TaskResult> {
  const text = typeof markdown === "string" ? markdown : decode(markdown, "The Markdown");
  const { title: heading, criteria } = taskFromMarkdown(text);
  const [title, acceptance] = [options.title ?? heading, [...criteria, ...(options.acceptance ?? [])]];
  if (!title)
    throw failure("usage", "The Markdown has no heading to take the title from.", "Give the title as an argument.");
  if (acceptance.length === 0)
    throw failure(
      "usage",
      "The Markdown has no checklist.",
      'Write each criterion as "- [ ] …", or add -a "<criterion>".',
    );
  return addTask({ ...options, title, acceptance });
}

function newTask(project: Project, options: AddTaskOptions, actor: string): NewTask {
  const each = (texts: readonly string[] | undefined, what: string) =>
    (texts ?? []).map((text) => requiredText(project, text, what));
  const optional = (text: string | undefined, what: string) => (text ? requiredText(project, text, what) : undefined);
  const title = requiredText(project, options.title, "The title");
  const criteria = each(options.acceptance, "A criterion");
  if (criteria.length === 0) {
    throw failure("usage", "A task needs a criterion that says when it is done.", 'Add -a "<criterion>".');
  }
  const priority = term(options.priority ?? "medium");
  if (!PRIORITIES.includes(priority)) {
    throw failure("usage", `There is no priority "${options.priority}".`, `Choose one of: ${PRIORITIES.join(", ")}.`);
  }
  return {
    id: options.id === undefined ? generatedId(title) : newTaskId(options.id),
    title,
    description: optional(options.description, "The description") ?? "",
    state: "proposed",
    owner: optional(options.owner, "The owner") ?? actor,
    roles: each(options.roles, "A role"),
    priority,
    criteria,
    expectedEvidence: each(options.expectedEvidence, "An expected evidence"),
    requiredCapabilities: each(options.capabilities, "A capability"),
    dataClass: optional(options.dataClass, "The data class"),
    link: linkOf(project, options.link),
  };
}
