import type { Entries } from "../entry.ts";

const TASK_FILE = {
  severity: "error",
  explanation: "The task's state requires this file. The scaffold creates it, filled in with all that is known.",
  message: "{task} needs {path}, which is missing.",
  remedy: "grimoire standard task scaffold {root} --task-id {task}",
} as const;

const PROJECT_FILE = {
  severity: "error",
  explanation: "The gate reads this file, and the profile requires it.",
  message: "The gate needs {path}, which is missing.",
  remedy: "grimoire standard fix {root} --apply",
} as const;

export const GATE_CHECKS = {
  "gate.nothing_owed": {
    severity: "info",
    explanation:
      "A task that has not started, or is set aside, owes no evidence, so a green gate proves nothing of it. Where files have changed, it is a warning.",
    message: "{task} is {state}, which owes no evidence. Nothing was proven.",
    remedy: "To judge the change, leave out --task-id. To see what the task would owe, add --target-state review.",
  },
  "gate.task_envelope_missing": TASK_FILE,
  "gate.evidence_pack_missing": TASK_FILE,
  "gate.claim_ledger_missing": TASK_FILE,
  "gate.acceptance_record_missing": TASK_FILE,
  "gate.context_bundle_missing": TASK_FILE,
  "gate.decision_trace_missing": TASK_FILE,
  "gate.task_board_missing": PROJECT_FILE,
  "gate.memory_policy_missing": PROJECT_FILE,
  "gate.provider_policy_missing": PROJECT_FILE,
  "gate.acceptance_criteria_missing": {
    severity: "error",
    explanation: "A task cannot be ready without a criterion that says when it is done.",
    message: "{task} has no acceptance criterion.",
    remedy: "Add acceptance_criteria to its card, or add the task again with -a.",
  },
  "gate.owner_or_agent_role_missing": {
    severity: "error",
    explanation: "A task cannot be ready without someone, or some role, who answers for it.",
    message: "{task} has no owner and no role.",
    remedy: "Set owner on its card, or take it: grimoire task claim {task} --project-root {root}",
  },
  "gate.evidence_gate_missing": {
    severity: "error",
    explanation: "A task is accepted only when every criterion is passed with its proof.",
    message: "{id} is not proven: {text}",
    remedy: 'grimoire task prove {task} {id} --test "<part of a test name>" --project-root {root}',
  },
  "gate.review_gate_missing": {
    severity: "error",
    explanation: "A task is accepted by a named person, on a date, in its acceptance record.",
    message: "Nobody has accepted {task}.",
    remedy: 'grimoire task accept {task} --by "<your name>" --project-root {root}',
  },
  "gate.compliance_score_missing": {
    severity: "error",
    explanation: "A release needs verify without an error and a passing score, both computed now.",
    message: "The project is not fit for release: {problem}.",
    remedy: "Mend the findings of verify. To see which cost most: grimoire standard score {root} --task-id {task}",
  },
  "gate.release_authorization_missing": {
    severity: "error",
    explanation: "A release is authorised by a named person.",
    message: "Nobody has authorised the release of {task}.",
    remedy: 'grimoire task release {task} --by "<your name>" --project-root {root}',
  },
  "gate.evidence_unknown": {
    severity: "error",
    explanation: "evidence-gates.yaml requires evidence that the gate cannot resolve, so the gate refuses.",
    message: 'The gate does not know the evidence "{name}".',
    remedy: "Use one of: {known}.",
  },
  "gate.test_run_missing": {
    severity: "error",
    explanation:
      "No fresh run with a trusted seal is recorded. Where the change holds nothing but Grimoire's own files, it is a warning.",
    message: "No fresh run of {command} is on record.",
    remedy: "grimoire gate {root} --task-id {task}",
  },
  "gate.approval_required": {
    severity: "error",
    explanation:
      "With require_proof, a pull request whose verdict is review passes only once a person has approved it.",
    message: "This change has warnings, and nobody has approved it.",
    remedy: "Mend them, or have a maintainer approve the change, so that the gate runs with --approved-by <name>.",
  },
  "gate.policy_weakened": {
    severity: "error",
    explanation:
      "The change loosens the gate that judges it. Without --base, or with --allow-policy-change, it is a warning.",
    message: "This change {change}.",
    remedy: "Undo it, or have a maintainer approve it, so that the gate runs with --allow-policy-change.",
  },
} as const satisfies Entries;
