import type { Entries } from "../entry.ts";

export const RISK_CHECKS = {
  "riskmatrix.none": {
    severity: "warning",
    explanation: "A registry with no risk may be complete or may be forgotten. A reviewed_on date tells which.",
    message: "No risk is recorded, and no review says that there is none.",
    remedy: "List the likely failures under risks, or set reviewed_on to today's date (YYYY-MM-DD).",
  },
  "riskmatrix.controls_missing": {
    severity: "strict",
    explanation: "Each risk has a control against it (AG-AUD-003).",
    message: "{id} has no control.",
    remedy: "List at least one under controls.",
  },
  "riskmatrix.control_unknown": {
    severity: "strict",
    explanation: "A control names nothing that exists. It only warns while the risk has another that does.",
    message: "The control {control} of {id} names nothing that exists.",
    remedy: "Name a CTRL id of the norm, an artifact, a check id, a runtime surface or a file of the project.",
  },
  "riskmatrix.evidence_missing": {
    severity: "strict",
    explanation: "Each risk says what shows that its controls hold (AG-AUD-003).",
    message: "{id} has no evidence.",
    remedy: "Name under evidence the file or command that shows it.",
  },
  "riskmatrix.level_unknown": {
    severity: "warning",
    explanation:
      "A likelihood or an impact is not a known one. The file's allowed.likelihoods and allowed.impacts can add values.",
    message: "The {key} of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "riskmatrix.status_unknown": {
    severity: "warning",
    explanation: "The status of a risk is not a known one. The file's allowed.statuses can add values.",
    message: "The status of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "riskmatrix.owner_missing": {
    severity: "warning",
    explanation: "Someone answers for each risk.",
    message: "Nobody owns {ids}.",
    remedy: "Set owner on each of these risks.",
  },
  "riskmatrix.acceptance_missing": {
    severity: "warning",
    explanation: "A risk is marked accepted, and nothing says by whom or until when.",
    message: "{id} is accepted, but is not among the accepted risks.",
    remedy: "Add an entry with risk_id: {id} to _grimoire/standard/accepted-risks.yaml.",
  },
  "risks.incomplete": {
    severity: "strict",
    explanation: "Accepting a risk takes a name, a reason and a last day.",
    message: "{id} lacks {missing}.",
    remedy: "Complete the entry, or remove it.",
  },
  "risks.expired": {
    severity: "strict",
    explanation: "A risk was accepted until a date that has passed.",
    message: "The acceptance of {id} ended on {date}.",
    remedy: "Deal with the risk and remove the entry, or have it accepted again with a new expires_at.",
  },
} as const satisfies Entries;
