import { type Fault, fault } from "@grimoire/standard/internal/findings";
import type { Note } from "../change/notes.ts";

const CHECK_OF = {
  suppression: "gate.suppression_added",
  retry: "gate.retry_added",
  runner_detection: "gate.runner_detection_added",
  coverage: "gate.coverage_lowered",
  enforcement: "gate.enforcement_changed",
  task: "gate.task_changed",
} as const;

export const faultOfNote = (note: Note): Fault =>
  note.kind === "unreadable"
    ? fault("change.unreadable", note, { file: note.path, cause: note.text })
    : fault(CHECK_OF[note.kind], note, { text: note.text });
