import type { Entries } from "../entry.ts";

export const RETENTION_CHECKS = {
  "retention.no_artifact": {
    severity: "warning",
    explanation: "A registry with no artifact may be complete or may be forgotten. A reviewed_on date tells which.",
    message: "No artifact is recorded, and no review says that there is none.",
    remedy: "List what the project produces under artifacts, or set reviewed_on to today's date (YYYY-MM-DD).",
  },
  "retention.artifact_retention_missing": {
    severity: "strict",
    explanation: "Everything that the project produces needs a destination (AG-RET-001).",
    message: "{id} has no retention.",
    remedy: "Set retention to durable, project, mission, short term or purge.",
  },
  "retention.artifact_retention_unknown": {
    severity: "warning",
    explanation: "The retention of an artifact is not a known one. The file's allowed.retentions can add values.",
    message: "The retention of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "retention.expiry_missing": {
    severity: "warning",
    explanation: "What is not durable must say when it goes.",
    message: "{id} is not durable and has no expiry.",
    remedy: "Set expires_at to a date, or to a rule in words.",
  },
  "retention.expired": {
    severity: "strict",
    explanation: "An artifact is past its expiry date and still in use.",
    message: "{id} expired on {date}.",
    remedy: "Dispose of it and set its status to archived or obsolete, or move expires_at.",
  },
  "retention.artifact_indexable_missing": {
    severity: "warning",
    explanation: "Each entry says whether a knowledge index may take the artifact in.",
    message: "{id} does not say whether it may be indexed.",
    remedy: "Set indexable to true or false.",
  },
  "retention.artifact_status_unknown": {
    severity: "warning",
    explanation: "The status of an artifact is not a known one. The file's allowed.statuses can add values.",
    message: "The status of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "retention.superseded_without_replacement": {
    severity: "error",
    explanation: "A replaced source must say what replaces it (AG-RET-003).",
    message: "{id} is superseded but names no replacement.",
    remedy: "Set superseded_by on this entry.",
  },
  "retention.replacement_unknown": {
    severity: "error",
    explanation: "superseded_by names nothing that exists, or its replacements lead in a circle.",
    message: "{id} is superseded by {successor}, which leads to no entry in use and no file.",
    remedy: "Name another entry's id, a file of the project, or a URL.",
  },
  "retention.no_cleanup": {
    severity: "warning",
    explanation: "Stale material is cleared at intervals, and each cleanup leaves a record (AG-RET-004).",
    message: "No cleanup is recorded.",
    remedy: "Add an entry to cleanup, with date, scope, actions and next_review.",
  },
  "retention.cleanup_next_review_missing": {
    severity: "strict",
    explanation: "Each cleanup plans the next one.",
    message: "This cleanup plans no next review.",
    remedy: "Set next_review to a date.",
  },
  "retention.cleanup_overdue": {
    severity: "warning",
    explanation: "The review that the latest cleanup planned has not been recorded.",
    message: "A cleanup was due on {date}.",
    remedy: "Review the artifacts, then add an entry to cleanup with a new next_review.",
  },
  "retention.purge_without_incident": {
    severity: "strict",
    explanation: "A purge of false or contaminated memory is followed as an incident (AG-RET-005).",
    message: "This purge names no incident.",
    remedy: "Record the incident, and set incident_id to its id.",
  },
  "retention.purge_incident_unknown": {
    severity: "strict",
    explanation: "A purge names an incident that was never recorded.",
    message: "The incident registry has no {incident}.",
    remedy: "Add it to _grimoire/standard/incident-registry.yaml, or correct incident_id.",
  },
  "retention.record_uncovered": {
    severity: "warning",
    explanation:
      "On strict profiles, the journals, incidents and waivers are each kept under a stated policy (AG-OBS-005).",
    message: "No entry says how long {record} is kept.",
    remedy: "Add an entry whose artifact is that file, or a folder above it.",
  },
} as const satisfies Entries;
