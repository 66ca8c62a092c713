import type { Entries } from "../entry.ts";

export const INCIDENT_CHECKS = {
  "incidents.none": {
    severity: "warning",
    explanation: "A registry with no incident may be complete or may be forgotten. A reviewed_on date tells which.",
    message: "No incident is recorded, and no review says that there is none.",
    remedy: "Add the incidents, or set reviewed_on to today's date (YYYY-MM-DD).",
  },
  "incidents.containment_policy_missing": {
    severity: "error",
    explanation:
      "A critical anomaly must stop agents or lower their autonomy, and the registry says which (AG-INC-001).",
    message: "The registry has no containment policy.",
    remedy: "Add containment, with critical_severities, on_critical and escalate_to.",
  },
  "incidents.containment_action_unknown": {
    severity: "error",
    explanation: "A critical incident can only stop work or reduce autonomy. No allowed block changes that.",
    message: "containment.on_critical is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "incidents.containment_severities_missing": {
    severity: "error",
    explanation: "The policy must say which severities count as critical.",
    message: "No severity counts as critical.",
    remedy: "Set containment.critical_severities, as in [high, critical].",
  },
  "incidents.containment_escalation_missing": {
    severity: "warning",
    explanation: "Someone takes over when an incident is critical.",
    message: "Nobody is named to take over.",
    remedy: "Set containment.escalate_to to a person or a team.",
  },
  "incidents.severity_unknown": {
    severity: "warning",
    explanation: "An incident has no known severity. It counts as critical until it has one.",
    message: "The severity of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "incidents.status_unknown": {
    severity: "warning",
    explanation: "An incident has no known status. It counts as open until it has one.",
    message: "The status of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "incidents.containment_missing": {
    severity: "strict",
    explanation: "Each incident says what was stopped or isolated (AG-INC-002).",
    message: "{id} has no containment.",
    remedy: "Say under containment what was stopped or isolated.",
  },
  "incidents.correction_missing": {
    severity: "strict",
    explanation: "An incident is closed once it has been corrected (AG-INC-002).",
    message: "{id} is closed without a correction.",
    remedy: "Say under correction what was reverted, patched or rotated.",
  },
  "incidents.memory_purge_missing": {
    severity: "strict",
    explanation: "A closed incident says what it left in memory and caches (AG-INC-002).",
    message: "{id} is closed and does not say what was purged.",
    remedy: "Say under memory_purge what was invalidated, or write none.",
  },
  "incidents.prevention_missing": {
    severity: "strict",
    explanation: "An incident is closed once something keeps it from coming back (AG-INC-002).",
    message: "{id} is closed without prevention.",
    remedy: "Name under prevention the test, hook or rule that was added.",
  },
  "incidents.recurrence_without_feedback": {
    severity: "strict",
    explanation: "An incident that comes back must change evals, hooks or governance (AG-INC-003).",
    message: "{id} is a recurrence and feeds nothing.",
    remedy: "List under feeds what it changed: evals, hooks, governance.",
  },
  "incidents.recurrence_unknown": {
    severity: "strict",
    explanation: "recurrence_of names no other incident of the registry.",
    message: "{id} repeats {earlier}, which is no other incident here.",
    remedy: "Set recurrence_of to the earlier incident's id.",
  },
  "incidents.critical_open": {
    severity: "error",
    explanation:
      "An open critical incident applies on_critical: an error that makes the gate refuse with stop, and a warning with reduce_autonomy.",
    message: "The critical incident {id} is open, so {effect}.",
    remedy: "Contain it, say how under containment, and set its status to contained.",
  },
} as const satisfies Entries;
