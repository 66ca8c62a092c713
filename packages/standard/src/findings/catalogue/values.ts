import type { Entries } from "../entry.ts";

export const VALUE_CHECKS = {
  "artifact.placeholder": {
    severity: "strict",
    explanation: "A value of a registry or policy still reads TODO, TBD or FIXME, so it declares nothing.",
    message: "{key} is still to be written.",
    remedy: "Replace the placeholder with the real value.",
  },
  "artifact.date_invalid": {
    severity: "strict",
    explanation: "A date is not on the calendar, or is not written YYYY-MM-DD. It could never expire.",
    message: "{value} is not a date.",
    remedy: "Write a real date as YYYY-MM-DD.",
  },
  "artifact.duplicate_id": {
    severity: "strict",
    explanation: "Two entries of one list have the same id, so a reference to it could mean either.",
    message: "{id} is declared twice.",
    remedy: "Rename or remove one of the two entries.",
  },
} as const satisfies Entries;
