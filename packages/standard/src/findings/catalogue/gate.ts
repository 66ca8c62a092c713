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
    explanation: "A task that is proposed, blocked or archived owes no evidence, so a green gate proves nothing of it.",
    message: "{task} is {state}, which owes no evidence. Nothing was proven.",
    remedy: "To see what it would owe, add --target-state review.",
  },
  "gate.task_ambiguous": {
    severity: "warning",
    explanation: "Several tasks are active and none is the current one, so the gate fell back to bootstrap.",
    message: "The gate judged bootstrap, and none of the active tasks: {tasks}.",
    remedy: "Set GRIMOIRE_TASK_ID, or name each in turn: grimoire standard gate check {root} --task-id {task} --strict",
  },
  "gate.bootstrap_idle": {
    severity: "warning",
    explanation: "The standing task is not in progress, so work outside any other task owes no test run.",
    message: "bootstrap is {state}, so work outside a task is not gated.",
    remedy: "grimoire task claim bootstrap --project-root {root}",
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
    severity: "enforced",
    explanation:
      "The task owes a test run, and no fresh one is recorded. With enforce, it must have a trusted seal too.",
    message: "{task} has no fresh run of {command} on record.",
    remedy: "grimoire standard gate check {root} --task-id {task} --strict",
  },
  "gate.policy_weakened": {
    severity: "error",
    explanation: "With --base, the change loosens the gate that judges it. --allow-policy-change makes this a warning.",
    message: "This change {change}.",
    remedy: "Undo it, or have a maintainer approve it, so that the gate runs with --allow-policy-change.",
  },
} as const satisfies Entries;
