import { readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { failure, isFile, statusOf } from "@grimoire/base";
import type { TaskResult } from "@grimoire/standard";
import { scaffoldPaths } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, editText, PATHS, taskPaths, withLock, writeInside } from "@grimoire/standard/internal/files";
import { actorOf, changeTasks, findTask, tasksOf } from "@grimoire/standard/internal/tasks";
import type { EditOptions } from "./edit-record.ts";
import { openTask } from "./edit-record.ts";
import { newTaskId, refuseTaken } from "./ids.ts";
import { taskResult } from "./view.ts";

const COMPUTED = ["test_run", "seal", "context_bundle", "decision_trace"] as const;
/** Whatever else people keep beside these moves with the task. */
const FOLDERS_OF = ["events", "context_bundle", "decision_trace"] as const;

/** Gives a task another id, as when two branches chose the same. Its folder and its history go with it. */
export async function renameTask(
  options: EditOptions & { to: string; actor?: string | undefined },
): Promise<TaskResult> {
  const {
    project: opened,
    task: { id: from },
  } = openTask(options);
  const to = newTaskId(options.to);
  if (from === BOOTSTRAP) throw failure("usage", "The standing task cannot be renamed.", "Add a task instead.");

  return withLock(opened.root, async () => {
    const project = opened.reopen();
    const { root } = project;
    refuseTaken(project, to);
    const { ledger, cards } = tasksOf(project);
    if (cards.some(({ id }) => id === from)) {
      throw failure(
        "move_refused",
        `${from} has a card that was written by hand, which would bring it back.`,
        `Delete the card from ${PATHS.board} once a task command has recorded the task.`,
      );
    }
    const [old, fresh] = [taskPaths(from), taskPaths(to)];
    // Runs are sealed under their task's id, and the rest is computed: all of it is made again when it is needed.
    const computed = [old, fresh].flatMap((paths) => COMPUTED.map((file) => paths[file]));
    const placesOf = (id: string) => [
      ...FOLDERS_OF.map((file) => dirname(taskPaths(id)[file])),
      ...scaffoldPaths(project, id).filter((path) => !computed.includes(path)),
    ];
    const moves = placesOf(from).map((path, at) => [path, placesOf(to)[at] ?? path] as const);
    const holdsWork = (path: string): boolean =>
      statusOf(join(root, path))?.isDirectory()
        ? readdirSync(join(root, path)).some((name) => holdsWork(`${path}/${name}`))
        : isFile(root, path) && !computed.includes(path);
    const taken = placesOf(to).find(holdsWork);
    if (taken) throw failure("task_exists", `${taken} already holds evidence.`, "Choose another id.");

    for (const path of computed) rmSync(join(root, path), { force: true });
    // Only empty folders are left there, onto which Windows renames nothing.
    for (const path of placesOf(to)) rmSync(join(root, path), { recursive: true, force: true });
    for (const [source, target] of moves) {
      if (statusOf(join(root, source))) writeInside(root, target, (file) => renameSync(join(root, source), file));
    }
    const ofTask = (line: string) =>
      line.replace(/("(?:entity_id|task_id|id)": ?)"([^"]*)"/g, (whole, key, id) =>
        id === from ? `${key}"${to}"` : whole,
      );
    await editText(root, fresh.events, (text) => text && ofTask(text));
    for (const path of scaffoldPaths(project, to)) {
      await editText(root, path, (text) =>
        text?.replaceAll(`/${from}/`, `/${to}/`).replaceAll(`assert ${from} `, `assert ${to} `),
      );
    }

    const former = ledger.histories.get(from)?.events.find(({ path }) => path === PATHS.ledger)?.event.entity_id;
    const note = { note: "task.renamed", taskId: to, payload: { renamed_from: from, former_id: former } };
    const notices = await changeTasks(project, actorOf(project, options.actor), () => [note]);

    return taskResult(findTask(project.reopen(), to), [], notices);
  });
}
