import { attempt, fieldsOf, someOf, UnreadableFile } from "@grimoire/base";
import { taskPaths } from "@grimoire/standard/internal/files";
import { type Fault, fault } from "@grimoire/standard/internal/findings";
import type { Project } from "@grimoire/standard/internal/project";
import type { Task } from "@grimoire/standard/internal/tasks";
import { bundleOf } from "./bundle.ts";

/** A bundle is stale when building it now would quote something else. Whether it must exist is for the gate to say. */
export async function checkBundle(project: Project, task: Task): Promise<Fault[]> {
  const path = taskPaths(task.id).context_bundle;
  if (!project.yaml("context_bundle", path).exists) return [];
  const stale = (change: string) => [fault("context.bundle_stale", path, { task: task.id, change })];
  const stored = attempt(() => project.source.parseYaml(project.source.text(path) ?? "", path));
  if (stored instanceof UnreadableFile) return stale("it cannot be read");

  const [before, now] = [contentsOf(stored.value), contentsOf(await bundleOf(project, task))];
  const changed = [...new Set([...before.keys(), ...now.keys()])].filter((name) => before.get(name) !== now.get(name));
  return changed.length > 0 ? stale(`${someOf(changed)} changed`) : [];
}

/** Each part that an agent would read, with what identifies its version. The task's own files change at every move. */
function contentsOf(bundle: unknown): Map<string, string> {
  const { task_summary, selected_sources, memory_items } = fieldsOf(bundle);
  const listed = (list: unknown) => (Array.isArray(list) ? list.map(fieldsOf) : []);
  const { title, acceptance_criteria } = fieldsOf(task_summary);
  return new Map([
    ["the task", JSON.stringify([title, acceptance_criteria])],
    ["the memory", JSON.stringify(listed(memory_items).map(({ text }) => text))],
    ...listed(selected_sources)
      .filter(({ passages }) => passages)
      .map(({ source, path, hash, trust, passages }): [string, string] => [
        `${path} of ${source}`,
        JSON.stringify([
          hash,
          trust,
          listed(passages)
            .map(({ line }) => line)
            .sort(),
        ]),
      ]),
  ]);
}
