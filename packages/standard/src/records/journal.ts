import { mapTexts } from "../files/json.ts";
import { appendJsonLines, readLastJsonLines } from "../files/json-lines.ts";
import { RUNTIME_JOURNAL } from "../files/layout.ts";
import { maskSecrets } from "../files/secrets.ts";
import type { RuntimeEvent } from "../generated/records/runtime-event.ts";
import { validate as isRuntimeEvent } from "../generated/records/runtime-event.validate.js";

const RECENT_BYTES = 256 * 1024;

interface Journalist {
  root: string;
  env: NodeJS.ProcessEnv;
  now: () => Date;
  profile: { id: string };
}

/** Adds an event to the runtime journal, with secrets masked. */
export function recordEvent(
  { root, env, now, profile }: Journalist,
  type: string,
  taskId: string,
  details: object,
): void {
  const event: RuntimeEvent = {
    details: mapTexts({ ...details }, (text) => maskSecrets(text, env)),
    event_type: type,
    profile: profile.id,
    schema: "grimoire-agentic-standard-runtime-event/v1",
    task_id: taskId,
    timestamp: now().toISOString(),
  };
  appendJsonLines(root, RUNTIME_JOURNAL, [event]);
}

/** The last thousand or so events, oldest first. */
export const recentEvents = (root: string): RuntimeEvent[] =>
  readLastJsonLines(root, RUNTIME_JOURNAL, RECENT_BYTES).filter((value) => isRuntimeEvent(value));
