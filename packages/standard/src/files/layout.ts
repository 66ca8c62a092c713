import { failure } from "@grimoire/base";

const STANDARD = "_grimoire/standard";
const OUTPUT = "_grimoire-output";

/** Where a project's files live, relative to the root. */
export const PATHS = {
  projectContext: "project-context.yaml",
  standard: STANDARD,
  manifest: `${STANDARD}/standard-profile.yaml`,
  profileMap: `${STANDARD}/profile-map.yaml`,
  board: `${STANDARD}/task-board.yaml`,
  quarantine: `${STANDARD}/quarantine`,
  generation: `${STANDARD}/.generated.json`,
  /** The single ledger of earlier releases. It is read, and no longer written. */
  ledger: "_grimoire-runtime-output/ledger/events.jsonl",
  output: OUTPUT,
  evidence: `${OUTPUT}/evidence`,
  /** Disposable and ignored by git: locks, caches, the hooks' log. */
  runs: `${OUTPUT}/.runs`,
  /** What one hook leaves for the next. */
  hooks: `${OUTPUT}/.runs/hooks`,
  /** One file for each reason. */
  reasons: `${OUTPUT}/reasons`,
  /** A copy of the task events that were made in this clone. */
  localEvents: `${OUTPUT}/.runs/task-events.jsonl`,
  journal: `${OUTPUT}/events/runtime-journal.jsonl`,
  traces: `${OUTPUT}/traces/traces.jsonl`,
  /** The dispatches from before each task kept its own. */
  earlierTraces: `${OUTPUT}/traces/earlier.jsonl`,
  /** What people wrote in the folders that git stopped tracking. */
  earlierWritings: `${OUTPUT}/earlier`,
  /** Messages between agents. */
  sharedLog: `${OUTPUT}/.event-log.jsonl`,
} as const;

/** The standing task, for work outside any other. */
export const BOOTSTRAP = "bootstrap";
export const TASK_ID = /^[A-Za-z0-9][A-Za-z0-9_.-]{0,127}$/;

/** Where a task's files live, relative to the root. */
export function taskPaths(taskId: string) {
  const evidence = `${PATHS.evidence}/${taskId}`;
  return {
    task_envelope: `${evidence}/task-envelope.md`,
    evidence_pack: `${evidence}/evidence-pack.md`,
    claim_ledger: `${evidence}/claim-ledger.md`,
    acceptance_record: `${evidence}/acceptance-record.md`,
    events: `${evidence}/events.jsonl`,
    context_bundle: `${OUTPUT}/context/${taskId}/context-bundle.yaml`,
    decision_trace: `${OUTPUT}/decisions/${taskId}/decision-trace.yaml`,
    score: `${OUTPUT}/standard/${taskId}/compliance-score.yaml`,
    test_run: `${evidence}/test-run.json`,
    seal: `${evidence}/test-run.intoto.json`,
    evidence_log: `${PATHS.runs}/evidence/${taskId}/evidence-log.jsonl`,
  };
}

/** Where a finding about a task's run stands. Outside any task it is about the project as a whole. */
export const placeOfRun = (taskId: string): string => (taskId === BOOTSTRAP ? "." : taskPaths(taskId).test_run);

export const EVIDENCE_FILES = ["task_envelope", "evidence_pack", "claim_ledger", "acceptance_record"] as const;
export type EvidenceFile = (typeof EVIDENCE_FILES)[number];

/** What a scaffold creates, in order. */
export const TASK_FILES = [...EVIDENCE_FILES, "context_bundle", "decision_trace"] as const;
export function validTaskId(given: string): string {
  const id = given.trim();
  if (TASK_ID.test(id)) return id;
  throw failure(
    "invalid_task_id",
    `"${given}" is not a task id.`,
    "Use at most 128 letters, digits, dots, dashes and underscores, starting with a letter or a digit.",
  );
}
