import { readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, isFile, statusOf, UnreadableFile } from "@grimoire/base";
import { readJsonLines } from "../files/json-lines.ts";
import { PATHS, TASK_ID } from "../files/layout.ts";
import type { Place } from "../findings/finding.ts";
import type { LedgerEvent } from "../generated/records.ts";
import { isLedgerEvent } from "../generated/records.ts";

export interface PlacedEvent extends Place {
  event: LedgerEvent;
}

/** Every event of a project's tasks, as it is stored. */
export interface TaskEvents {
  /** Those of the single ledger that earlier releases wrote. */
  earlier: PlacedEvent[];
  /** Those in each task's own folder. */
  own: Map<string, PlacedEvent[]>;
  /** Lines that are torn, or are no event of that task. */
  invalid: Place[];
}

export function readTaskEvents({ root }: { root: string }): TaskEvents {
  const events: TaskEvents = { earlier: [], own: new Map(), invalid: [] };
  for (const { line, value } of readJsonLines(root, PATHS.ledger)) {
    const isSound = isLedgerEvent(value) && (value.entity_kind !== "task" || TASK_ID.test(value.entity_id));
    if (isSound) events.earlier.push({ event: value, path: PATHS.ledger, line });
    else events.invalid.push({ path: PATHS.ledger, line });
  }
  const folder = join(root, PATHS.evidence);
  for (const id of statusOf(folder)?.isDirectory() ? readdirSync(folder).filter((name) => TASK_ID.test(name)) : []) {
    const path = `${PATHS.evidence}/${id}/events.jsonl`;
    if (!isFile(root, path)) continue;
    const lines = attempt(() => [...readJsonLines(root, path)]);
    const own: PlacedEvent[] = [];
    for (const { line, value } of lines instanceof UnreadableFile ? [{ line: 1, value: undefined }] : lines) {
      if (isLedgerEvent(value) && value.entity_id === id) own.push({ event: value, path, line });
      else events.invalid.push({ path, line });
    }
    events.own.set(id, own);
  }
  return events;
}
