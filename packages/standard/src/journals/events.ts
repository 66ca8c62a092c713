import { mapTexts, maskSecrets } from "@grimoire/base";
import { appendJsonLines, readLastJsonLines } from "../files/json-lines.ts";
import { PATHS } from "../files/layout.ts";
import { validate as isRuntimeEvent } from "../generated/records/runtime-event.validate.js";
import type { RuntimeEvent } from "../generated/records.ts";
import type { Project } from "../project/project.ts";

const RECENT_BYTES = 256 * 1024;

/** Adds an event to the runtime journal, with secrets masked. Only an enrolled project keeps one. */
export function recordEvent(project: Project, type: string, taskId: string, details: object): void {
  const { root, now, profile, isEnrolled } = project;
  if (!isEnrolled) return;
  const event: RuntimeEvent = {
    details: mapTexts({ ...details }, (text) => maskSecrets(text, project)),
    event_type: type,
    profile: profile.id,
    schema: "grimoire-agentic-standard-runtime-event/v1",
    task_id: taskId,
    timestamp: now().toISOString(),
  };
  appendJsonLines(root, PATHS.journal, [event]);
}

/** The last thousand or so events, oldest first. */
export const recentEvents = (root: string): RuntimeEvent[] =>
  readLastJsonLines(root, PATHS.journal, RECENT_BYTES).filter((value) => isRuntimeEvent(value));
