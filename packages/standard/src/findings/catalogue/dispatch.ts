import type { Entries } from "../entry.ts";

export const DISPATCH_CHECKS = {
  "dispatch.cost_slo": {
    severity: "warning",
    explanation:
      "Compares the cost per resolved task and pass^k, read from the trace journal, with dispatch_cost_slo in the " +
      "provider registry. Too few observations are only info. A breach is an error when that section says " +
      "enforce: true; calls without a price never are.",
    message: "{verdict}",
    remedy: "grimoire dispatch stats --project-root {root}",
  },
  "dispatch.trace_invalid": {
    severity: "warning",
    explanation:
      "Lines of the trace journal that cannot be read are missing from the cost and pass^k figures. " +
      "A journal that cannot be read at all is an error when dispatch_cost_slo says enforce: true.",
    message: "The dispatch figures are incomplete. {problem}",
    remedy: "Restore the journal from version control, or remove the damaged lines.",
  },
} as const satisfies Entries;
