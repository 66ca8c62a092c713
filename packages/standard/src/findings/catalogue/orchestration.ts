import type { Entries } from "../entry.ts";

export const ORCHESTRATION_CHECKS = {
  "orchestration.roles_missing": {
    severity: "error",
    explanation: "The policy describes no role, so nothing bounds what an agent does.",
    message: "No role is listed.",
    remedy: "Restore the list from git, or delete the file and run: grimoire standard fix {root} --apply",
  },
  "orchestration.handoff_role_unknown": {
    severity: "error",
    explanation: "Work is only handed between declared roles.",
    message: "This handoff names {role}, which is not a role.",
    remedy: "Declare the role, or correct the handoff.",
  },
  "orchestration.wip_missing": {
    severity: "warning",
    explanation: "Work in progress is capped, and no delegation is open-ended (AG-ORC-004).",
    message: "The policy has no wip block.",
    remedy:
      "Add wip, with limit_per_role: 2, limit_global: 5 and open_delegation: forbidden. If the file is unedited, this does it: grimoire up {root}",
  },
  "orchestration.wip_limit_invalid": {
    severity: "error",
    explanation: "A limit on work in progress is a whole number of at least 1.",
    message: "wip.{key} is not a usable limit.",
    remedy: "Set wip.{key} to a whole number of at least 1.",
  },
  "orchestration.wip_open_delegation_invalid": {
    severity: "error",
    explanation: "An agent never delegates without a task envelope (AG-ORC-004).",
    message: "wip.open_delegation is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "orchestration.wip_exceeded": {
    severity: "error",
    explanation: "More tasks are in progress than the policy allows. One whose work is merged does not count.",
    message: "{count} tasks in progress pass the limit of {limit} for {scope}: {ids}.",
    remedy: "Finish or block one of them, or raise wip.{key}.",
  },
} as const satisfies Entries;
