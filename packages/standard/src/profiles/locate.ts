import { TASK_ID } from "../files/layout.ts";
import { type ArtifactType, type KnownProfiles, pathOf } from "./profile.ts";

/** The type of artifact that lives at a path and, for a task's file, the task. */
export function placeOf(map: KnownProfiles, path: string): { type: ArtifactType; taskId?: string } | undefined {
  for (const type of map.artifactTypes.values()) {
    const [before = "", ...rest] = type.path.split("{task-id}");
    if (rest.length === 0) {
      if (type.path === path) return { type };
      continue;
    }
    const idLength = (path.length - pathOf(type, "").length) / rest.length;
    const taskId = path.slice(before.length, before.length + idLength);
    if (TASK_ID.test(taskId) && pathOf(type, taskId) === path) return { type, taskId };
  }
  return undefined;
}
