import type { Entries } from "../entry.ts";

export const EXCEPTION_CHECKS = {
  "waivers.incomplete": {
    severity: "strict",
    explanation:
      "A waiver needs a check id, an approver, a reason and a real expiry date. Without them it waives nothing.",
    message: "{id} waives nothing: it lacks {missing}.",
    remedy: "Complete the entry, with expires_at as YYYY-MM-DD, or remove it.",
  },
  "waivers.expired": {
    severity: "warning",
    explanation: "A waiver is past its last day, so its findings count again.",
    message: "{id} expired on {date} and waives nothing.",
    remedy: "Remove it, or have it approved again with a new expires_at.",
  },
  "waivers.not_waivable": {
    severity: "strict",
    explanation:
      "Nothing waives a test run's verdict, a weakened gate, a fault of the waivers, or a file that is missing, empty, unreadable or of the wrong shape.",
    message: "{id} names {check}, which cannot be waived.",
    remedy: "Remove this waiver, and mend the finding.",
  },
  "waivers.check_unknown": {
    severity: "warning",
    explanation: "A waiver names a check that does not exist, so it waives nothing.",
    message: "{id} names {check}, which is not a check.",
    remedy: "Set check_id to the id that the finding shows.",
  },
  "actions.overdue": {
    severity: "warning",
    explanation: "A planned correction is past its date.",
    message: "{id} was due on {date}.",
    remedy: "Do it and set its status to done, or move its date.",
  },
} as const satisfies Entries;
