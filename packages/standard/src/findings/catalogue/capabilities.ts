import type { Entries } from "../entry.ts";

export const CAPABILITY_CHECKS = {
  "capabilities.none": {
    severity: "warning",
    explanation: "A registry with no capability may be complete or may be forgotten. A reviewed_on date tells which.",
    message: "No capability is recorded, and no review says that there is none.",
    remedy: "Add the agents, skills and hooks created along the way, or set reviewed_on to today's date (YYYY-MM-DD).",
  },
  "capabilities.gap_missing": {
    severity: "strict",
    explanation: "A capability is created for a need that nothing else met (AG-DYN-001).",
    message: "{id} names no gap.",
    remedy: "Say under gap what was lacking.",
  },
  "capabilities.durability_invalid": {
    severity: "error",
    explanation: "A capability is ephemeral or durable, and no allowed block adds a third kind.",
    message: "The durability of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "capabilities.ephemeral_without_expiry": {
    severity: "strict",
    explanation: "An ephemeral capability says when it goes.",
    message: "{id} is ephemeral and has no expiry.",
    remedy: "Set expires_at to a date, or to a rule in words.",
  },
  "capabilities.expired": {
    severity: "strict",
    explanation: "A capability is past its expiry date and not retired.",
    message: "{id} expired on {date}.",
    remedy: "Remove it from use and set its status to retired, or promote it and drop expires_at.",
  },
  "capabilities.promotion_unjustified": {
    severity: "strict",
    explanation: "A capability becomes durable on its use, its value and someone's validation.",
    message: "The promotion of {id} lacks {missing}.",
    remedy: "Fill in promotion.usage, promotion.value and promotion.validation.",
  },
  "capabilities.kind_unknown": {
    severity: "warning",
    explanation: "The kind of a capability is not a known one. The file's allowed.kinds can add values.",
    message: "The kind of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "capabilities.status_unknown": {
    severity: "warning",
    explanation: "The status of a capability is not a known one. The file's allowed.statuses can add values.",
    message: "The status of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
} as const satisfies Entries;
