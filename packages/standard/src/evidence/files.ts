import { isFile, UnreadableFile } from "@grimoire/base";
import { dayOf } from "../files/day.ts";
import { BOOTSTRAP, EVIDENCE_FILES, PATHS, taskPaths } from "../files/layout.ts";
import { editText } from "../files/lock.ts";
import { markdownText, setBullet } from "../files/markdown.ts";
import type { TaskState } from "../profiles/lifecycle.ts";
import { artifactType } from "../profiles/map.ts";
import { isPerTask, pathOf } from "../profiles/profile.ts";
import { isYetToBuild } from "../project/built.ts";
import type { Project } from "../project/project.ts";

/** The envelope has its own, coarser vocabulary. */
export const ENVELOPE_STATES: Record<TaskState, string> = {
  proposed: "intake",
  ready: "planned",
  in_progress: "executing",
  blocked: "blocked",
  review: "validating",
  accepted: "done",
  released: "done",
  archived: "done",
};

/** A task's files: those of the profile, and the two that acceptance rests on whatever the profile. */
export const evidenceTypes = ({ map, profile }: Project) =>
  [...new Set([...profile.requiredArtifacts, "evidence_pack", "acceptance_record"])]
    .map((type) => artifactType(map, type))
    .filter(isPerTask);

export function scaffoldPaths(project: Project, taskId: string): string[] {
  const { context_bundle, decision_trace } = taskPaths(taskId);
  return [...evidenceTypes(project).map((type) => pathOf(type, taskId)), context_bundle, decision_trace];
}

/** Keeps true what a task's files show of it: its state after a move, and otherwise its id and title. */
export async function noteTask(
  { root, now }: Project,
  { id, title, state }: { id: string; title: string; state: TaskState },
  hasMoved: boolean,
): Promise<void> {
  const bullets = hasMoved
    ? { "current state": ENVELOPE_STATES[state], "final state": `${state}, ${dayOf(now())}` }
    : { "task id": markdownText(id), request: markdownText(title), deliverable: markdownText(title) };
  const noted = (text: string) =>
    Object.entries(bullets).reduce((result, [label, value]) => setBullet(result, label, value), text);
  for (const file of EVIDENCE_FILES) {
    await editText(root, taskPaths(id)[file], (text) => text && noted(text)).catch((error: unknown) => {
      // The change is recorded; `verify` reports the file.
      if (!(error instanceof UnreadableFile)) throw error;
    });
  }
}

/** Whether a file is absent only because git does not keep it, and this clone has not built it yet. */
export function isComputedLater(project: Project, path: string): boolean {
  const { root } = project;
  if (isFile(root, path)) return false;
  if (path === PATHS.board) return isYetToBuild(project, "board", path);
  const [, folder, taskId = ""] = /^_grimoire-output\/(context|decisions|evidence)\/([^/]+)\//.exec(path) ?? [];
  const isLocal = taskId === BOOTSTRAP || (folder !== undefined && folder !== "evidence");
  // A custom profile may keep a task's file anywhere.
  const isOfBootstrap = () => evidenceTypes(project).some((type) => pathOf(type, BOOTSTRAP) === path);
  return isLocal
    ? isYetToBuild(project, { taskId }, path)
    : isOfBootstrap() && isYetToBuild(project, { taskId: BOOTSTRAP }, path);
}
