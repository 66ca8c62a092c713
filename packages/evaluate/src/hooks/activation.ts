import { attempt, readText, resolveInside } from "@grimoire/base";
import type { TaskOptions } from "@grimoire/standard";
import { enrolledRoot, validTaskId } from "@grimoire/standard/internal/files";
import { runnable } from "./runnable.ts";
import { currentTask } from "./task-cache.ts";

export const DIRECTIVE_PATH = ".claude/activation-context.md";
export const LONGEST_DIRECTIVE = 400;

/** Worded as facts, because hosts distrust injected text that reads as an order. It fits with the longest task id. */
export const DIRECTIVE =
  "In this project a task is done only when its Grimoire gate passes. Evidence is recorded for you as you work. " +
  "The last step is `grimoire standard gate check --task-id {task_id} --strict`, which runs the tests and names " +
  "anything left to fix.\n";

/** The same where the project is not enrolled, and so has no tasks. */
export const PLAIN_DIRECTIVE =
  "In this project a change is done only when its Grimoire gate passes. The last step is `grimoire gate`, which runs " +
  "the tests and names anything left to fix.\n";

/** The directive that an agent is given when its session starts. */
export async function activationContext(
  options: Pick<TaskOptions, "root" | "taskId" | "env" | "now"> = {},
): Promise<string> {
  const { taskId, env = process.env, now = () => new Date() } = options;
  const root = enrolledRoot(options.root);
  const id = taskId === undefined ? (await currentTask({ root, env, now })).id : validTaskId(taskId);
  return runnable(options.root ?? ".", directiveFor(root, id));
}

export const directiveFor = (root: string, taskId: string): string =>
  (ownDirective(root) ?? DIRECTIVE).replaceAll("{task_id}", taskId);

/** The project's own text, unless it is blank, unreadable, or a link to a file elsewhere. */
export function ownDirective(root: string): string | undefined {
  const text = resolveInside(root, DIRECTIVE_PATH) && attempt(() => readText(root, DIRECTIVE_PATH));
  return typeof text === "string" && text.trim() ? text : undefined;
}
