import type { Entries } from "../entry.ts";

const REGENERATE = "Fill it in, or delete the file and run: grimoire standard task scaffold {root} --task-id {task}";

export const EVIDENCE_CHECKS = {
  "task.state_placeholder": {
    severity: "strict",
    explanation: "The task envelope does not say which state the task is in.",
    message: "Current state is not filled in.",
    remedy: REGENERATE,
  },
  "task.context_placeholder": {
    severity: "strict",
    explanation: "The task envelope names no context, so nothing bounds what the agent reads.",
    message: "Context orchestration is not filled in.",
    remedy: REGENERATE,
  },
  "task.tool_boundary_placeholder": {
    severity: "strict",
    explanation: "The task envelope names no tool, so nothing bounds what the agent does.",
    message: "Tool boundary is not filled in.",
    remedy: REGENERATE,
  },
  "task.pending_gate": {
    severity: "error",
    explanation: "On strict profiles, an evidence gate that the envelope lists may not be left pending.",
    message: "An evidence gate of the envelope is still pending.",
    remedy: "Give the row its evidence and its result.",
  },
  "evidence.summary_placeholder": {
    severity: "warning",
    explanation: "The evidence pack does not say what came of the task.",
    message: "Outcome or Final state is not filled in.",
    remedy: "Write both bullets under Summary.",
  },
  "evidence.inventory_placeholder": {
    severity: "warning",
    explanation: "The evidence pack lists no evidence, and the hooks observed no action.",
    message: "The evidence inventory is blank.",
    remedy: "Add a row under Evidence inventory, or let the hooks record the work: grimoire hooks install {root}",
  },
  "evidence.pending_gate": {
    severity: "warning",
    explanation: "A cell of the evidence pack reads pending.",
    message: "This row is still pending.",
    remedy: "Replace pending with the result.",
  },
  "claims.empty": {
    severity: "strict_from_review",
    explanation:
      "The task records no claim. One whose criteria a machine can all judge (class V0) is exempt, except on governed.",
    message: "The claim ledger of {task} is blank.",
    remedy: 'grimoire task assert {task} "<what the work relies on>" --proof "<path:line>" --project-root {root}',
  },
  "claims.row_invalid": {
    severity: "strict_past_work",
    explanation: "A claim row needs an id such as CL-001, a claim, and as many cells as its header.",
    message: "This claim row is malformed.",
    remedy: "Give it seven cells, an id CL-NNN and a claim. Write a pipe inside a cell as \\|.",
  },
  "claims.status_invalid": {
    severity: "strict_past_work",
    explanation: "A claim's status is outside the vocabulary, so it counts as unproven.",
    message: '{id} has the status "{value}".',
    remedy: "Write proven, hypothesis, contradicted or refuted.",
  },
  "claims.decision_invalid": {
    severity: "strict_past_work",
    explanation: "A claim's decision is outside the vocabulary.",
    message: '{id} has the decision "{value}".',
    remedy: "Write use, verify, reject or discard.",
  },
  "claims.proved_without_evidence": {
    severity: "error",
    explanation: "A claim is marked proven and cites nothing.",
    message: "{id} is marked proven without a proof.",
    remedy: "Give its proof, or mark it as a hypothesis.",
  },
  "claims.proof_unresolved": {
    severity: "strict_past_work",
    explanation: "A claim's proof names a file or a line that is not there.",
    message: "The proof of {id} does not resolve: {problem}.",
    remedy: "Point it at a file and a line that exist.",
  },
  "claims.used_unproved": {
    severity: "strict",
    explanation: "The task relies on a claim that is not proven.",
    message: "{id} is used without being proven.",
    remedy: "Prove it, or change its decision to verify.",
  },
  "claims.summary_placeholder": {
    severity: "strict_from_review",
    explanation: "On strict profiles, a ledger that asks which blocking claims are unproven must answer.",
    message: "The summary does not say which blocking claims are unproven.",
    remedy: "Answer in this row, with none if that is so.",
  },
} as const satisfies Entries;
