import type { Entries } from "../entry.ts";

export const SURFACE_CHECKS = {
  "surfaces.no_control_surface": {
    severity: "warning",
    explanation:
      "A registry with no control surface may be complete or may be forgotten. A reviewed_on date tells which.",
    message: "No control surface is recorded, and no review says that there is none.",
    remedy:
      "List the prompts, hooks and policies that steer agents under control_surfaces, or set reviewed_on to today's date (YYYY-MM-DD).",
  },
  "surfaces.control_surface_missing": {
    severity: "strict",
    explanation: "A control surface names the file or thing that steers agents.",
    message: "{id} does not say what it is.",
    remedy: "Set surface on this entry.",
  },
  "surfaces.control_owner_missing": {
    severity: "strict",
    explanation: "Someone answers for each control surface (AG-TOL-007).",
    message: "{id} has no owner.",
    remedy: "Set owner on this entry.",
  },
  "surfaces.control_mode_missing": {
    severity: "strict",
    explanation: "A control surface says how far it is rolled out (AG-TOL-007).",
    message: "{id} has no mode.",
    remedy: "Set mode to draft, shadow, canary, enforced or retired.",
  },
  "surfaces.control_status_missing": {
    severity: "strict",
    explanation: "A control surface says whether it is still in use (AG-TOL-007).",
    message: "{id} has no status.",
    remedy: "Set status to active, archived, superseded or obsolete.",
  },
  "surfaces.control_type_unknown": {
    severity: "warning",
    explanation: "The type of a control surface is not a known one. The file's allowed.types can add values.",
    message: "The type of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "surfaces.control_mode_unknown": {
    severity: "warning",
    explanation: "The mode of a control surface is not a known one. The file's allowed.modes can add values.",
    message: "The mode of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "surfaces.control_risk_unknown": {
    severity: "warning",
    explanation: "The risk of a control surface is not a known one. The file's allowed.risks can add values.",
    message: "The risk of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "surfaces.control_status_unknown": {
    severity: "warning",
    explanation: "The status of a control surface is not a known one. The file's allowed.statuses can add values.",
    message: "The status of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "surfaces.output_retention_missing": {
    severity: "strict",
    explanation: "What agents leave behind has a retention (AG-RET-006).",
    message: "{id} has no retention.",
    remedy: "Set retention to durable, project, short term or purge.",
  },
  "surfaces.output_indexable_missing": {
    severity: "warning",
    explanation: "Each output says whether a knowledge index may take it in.",
    message: "{id} does not say whether it may be indexed.",
    remedy: "Set indexable to true or false.",
  },
  "surfaces.output_expired": {
    severity: "strict",
    explanation: "An output is past its expiry date and still in use.",
    message: "{id} expired on {date}.",
    remedy: "Dispose of it and set its status to archived or obsolete, or move expires_at.",
  },
} as const satisfies Entries;
