import type { Entries } from "../entry.ts";

const OUTSIDE_ROOT = {
  severity: "error",
  explanation: "A card points outside the project, where nothing is versioned or verified.",
  message: "{reference} leads outside the project.",
  remedy: "Point it at a file inside the project.",
} as const;

export const TASK_CHECKS = {
  "ledger.line_invalid": {
    severity: "warning",
    explanation: "A line of the Mission Ledger is torn or is not an event, so what it recorded is not applied.",
    message: "{count} line(s) of the ledger cannot be read, starting with this one.",
    remedy: "Restore the line from git, or delete it and repeat the interrupted command. The file must be UTF-8.",
  },
  "ledger.events_contradict": {
    severity: "warning",
    explanation:
      "Two branches moved or edited one task in different ways, and were merged. Until someone decides, the furthest state stands.",
    message: "The events of {task} contradict each other. It counts as {state}.",
    remedy:
      'Say where it stands, with this state or another: grimoire task move {task} --to {state} --reason "<why>" --project-root {root}',
  },
  "ledger.task_unknown": {
    severity: "warning",
    explanation:
      "An evidence folder belongs to a task that neither the ledger nor the board knows, so nothing gates it. In the gate of a change that touches the folder, it is an error.",
    message: "{count} task(s) have evidence and are in neither the ledger nor the board, such as {task}.",
    remedy: "Restore its events from git, or add the task again with its id.",
  },
  "board.task_id_duplicate": {
    severity: "error",
    explanation: "Two tasks share an id, and so would share their evidence. Merging two branches can cause it.",
    message: "Another task already has the id {task}.",
    remedy: "Undo the merge, and on one of the branches: grimoire task rename {task} <new id>",
  },
  "board.ledger_mismatch": {
    severity: "strict",
    explanation: "A card was edited by hand and no longer says what the ledger says. The ledger is what counts.",
    message: "The card of {task} disagrees with the ledger: {problem}.",
    remedy: "grimoire task board export {root}",
  },
  "board.evidence_missing": {
    severity: "error",
    explanation: "A task in review or later has evidence files that are absent, empty or only a placeholder.",
    message: "{task} is in {state} without {files}.",
    remedy: "Restore them from git. Failing that: grimoire standard task scaffold {root} --task-id {task}",
  },
  "board.accepted_without_proof": {
    severity: "strict",
    explanation: "A task is accepted or released, and its acceptance record no longer says so, or never did.",
    message: "{task} is {state} without {lack}.",
    remedy: "Restore the record from git, or complete it with grimoire task prove and grimoire task accept.",
  },
  "board.states_incomplete": {
    severity: "error",
    explanation: "The board must list all eight task states.",
    message: "The board lacks the states {states}.",
    remedy: "Add them to states.",
  },
  "board.no_tasks": {
    severity: "warning",
    explanation: "The board has no card, so no work is traced.",
    message: "The board has no task.",
    remedy: 'grimoire task add "<title>" -a "<criterion>" --project-root {root}',
  },
  "board.task_id_invalid": {
    severity: "error",
    explanation: "A task id names folders, so it is limited to letters, digits, dots, dashes and underscores.",
    message: '"{task}" is not a task id.',
    remedy: "Use at most 128 letters, digits, dots, dashes and underscores, starting with a letter or a digit.",
  },
  "board.blocker_reason_missing": {
    severity: "error",
    explanation: "A blocked task must say what blocks it.",
    message: "{task} is blocked without a reason.",
    remedy: "Add blockers: [{ reason: … }] to this card.",
  },
  "board.decision_trace_missing": {
    severity: "error",
    explanation: "On strict profiles, an accepted or released card must point to its decision trace.",
    message: "{task} is closed and names no decision trace.",
    remedy: "Add decision_trace_ref: {trace} to this card.",
  },
  "board.context_bundle_ref_outside_root": OUTSIDE_ROOT,
  "board.decision_trace_ref_outside_root": OUTSIDE_ROOT,
  "board.evidence_pack_ref_outside_root": OUTSIDE_ROOT,
  "board.remediation_ref_outside_root": OUTSIDE_ROOT,
} as const satisfies Entries;
