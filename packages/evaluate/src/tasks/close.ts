import {
  DECISION_TABLE,
  dayOf,
  editText,
  findTask,
  openProject,
  projectAt,
  readAcceptance,
  say,
  type TaskResult,
  taskPaths,
} from "@grimoire/standard/internal";
import { scoreProfile } from "../score/score.ts";
import { requiredText } from "./input.ts";
import { move, type TaskCommandOptions } from "./move.ts";
import { type Edit, recordEditor } from "./record-editor.ts";

export interface SignOffOptions extends TaskCommandOptions {
  /** The name of the person who decides. */
  by: string;
}

/** Records who accepts the task and moves it to `accepted`. If the gate refuses, the decision is not recorded. */
export async function acceptTask(options: SignOffOptions): Promise<TaskResult> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const validator = requiredText(project, options.by, "The name");
  const path = taskPaths(task.id).acceptance_record;
  const decide: Edit = (record) => {
    const cells = { decision: say("accepted", record.language), validator, date: dayOf(project.now()) };
    const last = readAcceptance(record.page).decisions.at(-1);
    // An earlier refusal stays on record above the new decision.
    const open = last?.value === "pending" || (last?.value === "accepted" && !last.signed);
    return open ? record.update(last, cells) : record.append(DECISION_TABLE, "decision", [cells]);
  };
  const decided = (text: string | undefined) => text && decide(recordEditor(text, path));

  // The gate judges the record as it would be, before anything is written.
  const { source } = project;
  const text = (wanted: string) => (wanted === path ? decided(source.text(path)) : source.text(wanted));
  const draft = { ...projectAt(project.root, options, { ...source, text }), reopen: project.reopen };
  return move(draft, task, { to: "accepted", commit: () => editText(project.root, path, decided) }, options);
}

/** Records who authorises the release and moves the task to `released`, with the score that allowed it. */
export async function releaseTask(options: SignOffOptions): Promise<TaskResult> {
  const project = openProject(options);
  const authorizedBy = requiredText(project, options.by, "The name");
  const result = await move(project, findTask(project, options.taskId), { to: "released", authorizedBy }, options);
  if (result.ok && result.transition) await scoreProfile(options);
  return result;
}
