export const STANDARD_DIR = "_grimoire/standard";
export const OUTPUT_DIR = "_grimoire-output";
export const EVIDENCE_DIR = `${OUTPUT_DIR}/evidence`;
/** Disposable and ignored by git: locks, caches, the hooks' log. */
export const RUNS_DIR = `${OUTPUT_DIR}/.runs`;

export const PROJECT_CONTEXT = "project-context.yaml";
export const MANIFEST = `${STANDARD_DIR}/standard-profile.yaml`;
export const PROFILE_MAP = `${STANDARD_DIR}/profile-map.yaml`;
export const BOARD = `${STANDARD_DIR}/task-board.yaml`;
export const GENERATION_RECORD = `${STANDARD_DIR}/.generated.json`;
export const LEDGER = "_grimoire-runtime-output/ledger/events.jsonl";
export const RUNTIME_JOURNAL = `${OUTPUT_DIR}/events/runtime-journal.jsonl`;
/** Messages between agents. */
export const SHARED_LOG = `${OUTPUT_DIR}/.event-log.jsonl`;

/** The standing task, for work outside any other. */
export const BOOTSTRAP = "bootstrap";
export const TASK_ID = /^[A-Za-z0-9][A-Za-z0-9_.-]{0,127}$/;

/** Where a task's files live, relative to the root. */
export function taskPaths(taskId: string) {
  const evidence = `${EVIDENCE_DIR}/${taskId}`;
  return {
    task_envelope: `${evidence}/task-envelope.md`,
    evidence_pack: `${evidence}/evidence-pack.md`,
    claim_ledger: `${evidence}/claim-ledger.md`,
    acceptance_record: `${evidence}/acceptance-record.md`,
    context_bundle: `${OUTPUT_DIR}/context/${taskId}/context-bundle.yaml`,
    decision_trace: `${OUTPUT_DIR}/decisions/${taskId}/decision-trace.yaml`,
    score: `${OUTPUT_DIR}/standard/${taskId}/compliance-score.yaml`,
    test_run: `${evidence}/test-run.json`,
    seal: `${evidence}/test-run.intoto.json`,
    evidence_log: `${RUNS_DIR}/evidence/${taskId}/evidence-log.jsonl`,
  };
}

export const EVIDENCE_FILES = ["task_envelope", "evidence_pack", "claim_ledger", "acceptance_record"] as const;
export type EvidenceFile = (typeof EVIDENCE_FILES)[number];

/** What a scaffold creates, in order. */
export const TASK_FILES = [...EVIDENCE_FILES, "context_bundle", "decision_trace"] as const;
export type TaskFile = (typeof TASK_FILES)[number];
