import { randomBytes } from "node:crypto";
import { groupBy } from "@grimoire/base";
import { appendJsonLines } from "../files/json-lines.ts";
import { PATHS, taskPaths } from "../files/layout.ts";
import type { Place } from "../findings/finding.ts";
import type { PlacedEvent, TaskEvents } from "../journals/task-events.ts";
import type { TaskState } from "../profiles/lifecycle.ts";
import type { Receipt } from "../runs/receipt.ts";
import type { NewTask, Payload } from "./payloads.ts";
import { claimPayload, LEDGER_STATES, taskPayload } from "./payloads.ts";
import type { History } from "./replay.ts";
import { replay } from "./replay.ts";
import type { Claim, Task } from "./task.ts";

const DEFAULT_MISSION = "MIS-travaux-courants-001";

/** The Mission Ledger: the events in each task's folder, after those that the single ledger has of it. */
export interface Ledger {
  /** In the order of their creation. */
  histories: Map<string, History>;
  missionId: string;
  invalid: Place[];
}

export function ledgerOf({ earlier, own, invalid }: TaskEvents): Ledger {
  const renamed = new Map<string, string>();
  for (const [id, events] of own) {
    for (const { event } of events) if (event.payload?.former_id) renamed.set(event.payload.former_id, id);
  }
  const byTask: Map<string, PlacedEvent[]> = groupBy(
    earlier.filter(({ event }) => event.entity_kind === "task"),
    ({ event }) => renamed.get(event.entity_id) ?? event.entity_id,
  );
  const since = (events: PlacedEvent[]) => events[0]?.event.created_at ?? "";
  for (const [id, events] of [...own].sort(([a, x], [b, y]) => (since(x) + a < since(y) + b ? -1 : 1))) {
    byTask.set(id, byTask.get(id)?.concat(events) ?? events);
  }

  const histories = new Map<string, History>();
  for (const [id, events] of byTask) {
    const history = replay(id, events);
    if (history) histories.set(id, history);
  }
  const mission = earlier.find(({ event }) => event.event_type === "mission.created");
  return { histories, missionId: mission?.event.entity_id ?? DEFAULT_MISSION, invalid };
}

export type TaskChange =
  | { create: NewTask }
  | {
      move: Pick<Task, "id" | "state">;
      to: TaskState;
      reason?: string;
      claim?: Claim;
      authorizedBy?: string;
      receipt?: Receipt;
    }
  | { edit: Pick<Task, "id" | "state">; fields: Pick<Payload, "title" | "description" | "acceptance" | "link"> }
  /** An event that changes no state, such as `task.dispatched`. */
  | { note: string; taskId: string; payload: object };

export const taskIdOf = (change: TaskChange): string =>
  "note" in change
    ? change.taskId
    : ("create" in change ? change.create : "move" in change ? change.move : change.edit).id;

/** Appends each change to its own task's events. The caller holds the lock, and read `ledger` under it. */
export function appendToLedger(root: string, ledger: Ledger, changes: TaskChange[], actor: string, now: Date): void {
  const created_at = now.toISOString();
  for (const change of changes) {
    const id = taskIdOf(change);
    const { step = 0, contradiction } = ledger.histories.get(id) ?? {};
    const [event_type, payload] = contentOf(change, ledger.missionId, contradiction !== undefined);
    const event = {
      id: `evt-${randomBytes(6).toString("hex")}`,
      schema_version: "grimoire.ledger_event.v1",
      event_type,
      entity_id: id,
      entity_kind: "task",
      actor_id: actor,
      created_at,
      ...(("move" in change || "edit" in change) && { step: step + 1 }),
      payload,
    };
    appendJsonLines(root, taskPaths(id).events, [event]);
    appendJsonLines(root, PATHS.localEvents, [event]);
  }
}

function contentOf(change: TaskChange, mission_id: string, isContradicted: boolean): [type: string, payload: object] {
  if ("note" in change) return [change.note, { task_id: change.taskId, ...change.payload }];
  if ("create" in change) return ["task.created", { ...taskPayload(change.create), mission_id }];
  if ("edit" in change) return ["task.edited", { from_state: LEDGER_STATES[change.edit.state][0], ...change.fields }];
  const { move, to, reason = "", claim, authorizedBy, receipt } = change;
  const states = { from_state: LEDGER_STATES[move.state][0], to_state: LEDGER_STATES[to][0] };
  return [
    "task.transitioned",
    {
      task_id: move.id,
      ...states,
      reason,
      claim: claimPayload(claim),
      authorized_by: authorizedBy,
      receipt,
      settles: isContradicted || undefined,
    },
  ];
}
