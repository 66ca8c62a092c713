import { renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { failure, statusOf } from "@grimoire/base";
import type { TaskResult } from "@grimoire/standard";
import { scaffoldPaths } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, editText, PATHS, taskPaths, withLock, writeInside } from "@grimoire/standard/internal/files";
import { actorOf, changeTasks, findTask, tasksOf } from "@grimoire/standard/internal/tasks";
import type { EditOptions } from "./edit-record.ts";
import { openTask } from "./edit-record.ts";
import { newTaskId, refuseTaken } from "./ids.ts";
import { taskResult } from "./view.ts";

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
    const moves = scaffoldPaths(project, from).map(
      (path, at) => [path, scaffoldPaths(project, to)[at] ?? path] as const,
    );
    if (statusOf(join(root, fresh.acceptance_record)))
      throw failure("task_exists", `${dirname(fresh.events)} already holds evidence.`, "Choose another id.");

    // Runs are sealed under the old id, and the rest is computed: all of it is made again when it is needed.
    for (const path of [
      old.test_run,
      old.seal,
      dirname(old.context_bundle),
      dirname(old.decision_trace),
      fresh.test_run,
      fresh.seal,
    ]) {
      rmSync(join(root, path), { recursive: true, force: true });
    }
    for (const [source, target] of [[dirname(old.events), dirname(fresh.events)] as const, ...moves]) {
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
