// What a session's start needs to know of a bundle, without reading it.
import { join } from "node:path";
import { attempt, fieldsOf, parseJson, readText, statusOf } from "@grimoire/base";
import type { ContextResult } from "@grimoire/standard";
import { PATHS, taskPaths, writeText } from "@grimoire/standard/internal/files";

const notePath = (taskId: string) => `${PATHS.runs}/context/${taskId}.json`;
const POLICIES = ["context-contract", "knowledge-source-registry", "memory-policy", "incident-registry"];

function stampOf(root: string, path: string): string {
  const status = statusOf(join(root, path));
  return status ? `${status.size} ${status.mtimeMs}` : "";
}

export function noteBundle(root: string, { task_id, selected_sources, memory_items }: ContextResult["data"]): void {
  const quoted = [...selected_sources.filter(({ passages }) => passages), ...memory_items].map(({ path }) => path);
  const watched = [
    ...quoted,
    taskPaths(task_id).events,
    `${PATHS.runs}/knowledge/catalog.json`,
    ...POLICIES.map((name) => `${PATHS.standard}/${name}.yaml`),
  ];
  const stamps = Object.fromEntries(watched.map((path) => [path, stampOf(root, path)]));
  writeText(root, notePath(task_id), JSON.stringify({ holdsSomething: quoted.length > 0, stamps }));
}

/** Undefined for a bundle that this clone did not build. `isTouched`: a file that it rests on has been written since. */
export function readBundleNote(
  root: string,
  taskId: string,
): { holdsSomething: boolean; isTouched: boolean } | undefined {
  const text = attempt(() => readText(root, notePath(taskId)));
  if (typeof text !== "string") return undefined;
  const { holdsSomething, stamps } = fieldsOf(parseJson(text));
  return {
    holdsSomething: holdsSomething === true,
    isTouched: !stamps || Object.entries(fieldsOf(stamps)).some(([path, stamp]) => stampOf(root, path) !== stamp),
  };
}
