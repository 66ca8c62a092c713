import { failure, maskData, maskSecrets } from "@grimoire/base";
import type { EmittedEvent, TaskOptions } from "@grimoire/standard";
import { appendJsonLines, PATHS, readLastJsonLines, withLock } from "@grimoire/standard/internal/files";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { actorOf, findTask, requiredText } from "@grimoire/standard/internal/tasks";
import { type Origin, tagEventPayload } from "@grimoire/untrusted";
import { customAlphabet } from "nanoid";
import { isSharedEvent, type SharedEvent } from "../../generated/records.ts";

const MAX_PAYLOAD_BYTES = 64 * 1024;
const randomHex = customAlphabet("0123456789abcdef", 8);

export interface EmitOptions extends TaskOptions {
  /** What happened, such as `review.requested`. */
  type: string;
  /** Who wrote it. Only `user` may approve or instruct. */
  origin: Origin;
  /** At most 64 KB as JSON. */
  payload?: object | undefined;
  /** The sender. Default: `GRIMOIRE_ACTOR`, else git's user. */
  agent?: string | undefined;
  /** The id of the message that this one answers. */
  correlationId?: string | undefined;
}

/** Adds a message to the log that agents share, with its origin. Throws when a non-user's payload carries authority. */
export async function emitEvent(options: EmitOptions): Promise<EmittedEvent> {
  const { origin, correlationId } = options;
  const project = openProject(options);
  const payload = masked(project, tagEventPayload(options.payload ?? {}, origin));
  const type = requiredText(project, options.type, "The type");
  const message = {
    id: `evt-${randomHex()}`,
    ts: project.now().toISOString(),
    agent: maskSecrets(actorOf(project, options.agent), project),
    type,
    origin,
    payload,
    trace_id: findTask(project, options.taskId).id,
    ...(correlationId && { correlation_id: requiredText(project, correlationId, "The correlation id") }),
  } satisfies SharedEvent;

  return withLock(project.root, () => {
    const recent = readLastJsonLines(project.root, PATHS.sharedLog, 4 * MAX_PAYLOAD_BYTES);
    const seq = 1 + recent.reduce((most: number, one) => Math.max(most, (isSharedEvent(one) && one.seq) || 0), 0);
    appendJsonLines(project.root, PATHS.sharedLog, [{ ...message, seq }]);
    return { ok: true, path: PATHS.sharedLog, id: message.id, seq, type, origin };
  });
}

function masked(project: Project, payload: object): Record<string, unknown> {
  const refusal = (problem: string) =>
    failure("invalid_payload", `The payload ${problem}.`, "Put the content in a file, and send its path.");
  let text: string;
  try {
    text = JSON.stringify(maskData(payload, project));
  } catch {
    throw refusal("is circular, too deep, or holds a value that JSON lacks");
  }
  if (Buffer.byteLength(text) > MAX_PAYLOAD_BYTES) throw refusal(`is larger than ${MAX_PAYLOAD_BYTES / 1024} KB`);
  return JSON.parse(text);
}
