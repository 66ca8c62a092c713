import { failure } from "@grimoire/base";
import type { TaskResult } from "@grimoire/standard";
import { acceptanceOf, amendAcceptance, criteriaOf } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, editText, taskPaths, withLock } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { soundData } from "@grimoire/standard/internal/project";
import type { Task } from "@grimoire/standard/internal/tasks";
import { actorOf, changeTasks, findTask, hasReached, requiredText } from "@grimoire/standard/internal/tasks";
import type { EditOptions } from "./edit-record.ts";
import { openTask } from "./edit-record.ts";
import { taskResult } from "./view.ts";

export interface EditTaskOptions extends EditOptions {
  title?: string | undefined;
  description?: string | undefined;
  link?: string | undefined;
  /** With `text`: the criterion to reword, such as `AC-001`. It loses its proof. */
  criterion?: string | undefined;
  text?: string | undefined;
  /** Criteria to add. */
  add?: readonly string[] | undefined;
  /** The ids of criteria to remove. */
  remove?: readonly string[] | undefined;
  actor?: string | undefined;
}

/** Changes a task's title or criteria. A pull request names each criterion that is reworded or removed. */
export async function editTask(options: EditTaskOptions): Promise<TaskResult> {
  const {
    project: opened,
    task: { id },
  } = openTask(options);
  const given = (text: string | undefined, what: string) =>
    text === undefined ? undefined : requiredText(opened, text, what);
  const names = {
    title: given(options.title, "The title"),
    description: given(options.description, "The description"),
    link: linkOf(opened, options.link),
  };

  return withLock(opened.root, async () => {
    const project = opened.reopen();
    const task = findTask(project, id);
    const { criteria, amendments } = editedCriteria(project, task, options);
    if (amendments.length === 0 && Object.values(names).every((value) => value === undefined)) {
      throw failure(
        "usage",
        "Nothing was given to change.",
        'Give --title, --add "<criterion>", --remove AC-001, or --criterion AC-001 --text "<criterion>".',
      );
    }
    const fields = { ...names, ...(amendments.length > 0 && { acceptance: criteria }) };
    const notices = await changeTasks(project, actorOf(project, options.actor), () => [{ edit: task, fields }]);
    const amended = (text: string) => amendments.reduce((result, one) => amendAcceptance(result, id, one), text);
    await editText(project.root, taskPaths(id).acceptance_record, (text) => text && amended(text));

    return taskResult(findTask(project.reopen(), id), [], notices);
  });
}

function editedCriteria(project: Project, task: Task, { criterion, text, add = [], remove = [] }: EditTaskOptions) {
  if ((criterion === undefined) !== (text === undefined))
    throw failure("usage", "--criterion and --text go together.", 'Give --criterion AC-001 --text "<criterion>".');
  const acceptance = acceptanceOf(project, task.id);
  soundData(project.markdown(acceptance.path));
  const all = criteriaOf(task, acceptance);
  const known = (given: string) => {
    const found = all.find(({ id }) => id === given.trim().toUpperCase());
    if (found) return found;
    throw failure(
      "unknown_criterion",
      `${task.id} has no criterion ${given}.`,
      `Choose one of: ${all.map(({ id }) => id).join(", ") || "none"}.`,
    );
  };
  const highest = Math.max(0, ...all.map(({ id }) => Number(/\d+/.exec(id)?.[0] ?? 0)));
  const amendments = [
    ...(criterion === undefined
      ? []
      : [{ criterion: known(criterion).id, text: requiredText(project, text, "A criterion") }]),
    ...add.map((one, at) => ({
      criterion: `AC-${String(highest + at + 1).padStart(3, "0")}`,
      text: requiredText(project, one, "A criterion"),
    })),
    ...remove.map((id) => ({ criterion: known(id).id, text: undefined })),
  ].filter((one) => !all.some(({ id, text }) => id === one.criterion && text === one.text));

  const byId = new Map<string, string | undefined>(
    all.slice(0, task.criteria.length).map(({ id, text }) => [id, text]),
  );
  for (const one of amendments) byId.set(one.criterion, one.text);
  const criteria = [...byId.values()].filter((one) => one !== undefined);
  if (amendments.length > 0 && (hasReached(task.state, "accepted") || task.state === "archived")) {
    throw failure(
      "move_refused",
      `${task.id} is ${task.state}, so its criteria stay as they are.`,
      `grimoire task reopen ${task.id}`,
    );
  }
  if (amendments.length > 0 && criteria.length === 0 && task.id !== BOOTSTRAP) {
    throw failure(
      "usage",
      "A task needs a criterion that says when it is done.",
      'Add another with --add "<criterion>".',
    );
  }
  return { criteria, amendments };
}

export function linkOf(project: Project, given: string | undefined): string | undefined {
  if (given === undefined) return undefined;
  if (URL.canParse(given.trim())) return requiredText(project, given, "The link");
  throw failure("usage", `"${given}" is not a link.`, "Give the whole address, starting with https://.");
}
