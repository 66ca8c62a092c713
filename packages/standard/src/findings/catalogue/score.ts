import type { Entries } from "../entry.ts";

export const SCORE_CHECKS = {
  "score.record_missing": {
    severity: "warning",
    explanation:
      "A ledger, a journal, a test run or project-context.yaml is gone or empty, though other records show that it " +
      "was there. It costs every dimension that it could have cost. Only the score reports it.",
    message: "{path} is gone or empty, so what it held cannot be judged.",
    remedy: "Restore it from git, or waive this finding if it was removed on purpose.",
  },
  "score.journal_invalid": {
    severity: "warning",
    explanation:
      "The runtime journal has a line that is not an event, which costs its dimension. Only the score reports it.",
    message: "This line of the runtime journal is torn, or is not an event.",
    remedy: "Remove the line. To list them all, run: grimoire standard events audit {root}",
  },
} as const satisfies Entries;
