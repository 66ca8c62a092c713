import type { Entries } from "../entry.ts";

export const RULE_CHECKS = {
  "rules.none": {
    severity: "error",
    explanation: "The rule packs hold no rule, so they decide nothing.",
    message: "No rule is listed.",
    remedy: "Restore the list from git, or delete the file and run: grimoire standard fix {root} --apply",
  },
  "rules.condition_unevaluable": {
    severity: "warning",
    explanation:
      "A condition is malformed, or names a fact that is not computed at its phase. Such a rule protects nothing.",
    message: "{id} cannot be evaluated: {reason}.",
    remedy: "Remove the rule, or write its condition with these facts: {facts}.",
  },
  "hooks.none": {
    severity: "error",
    explanation: "The registry holds no hook, so it applies no rule.",
    message: "No hook is listed.",
    remedy: "Restore the list from git, or delete the file and run: grimoire standard fix {root} --apply",
  },
  "hooks.rule_unknown": {
    severity: "strict",
    explanation:
      "A hook applies a rule that does not exist. The four such references that the Python kit generates only warn.",
    message: "{id} applies {rule}, which is not a rule.",
    remedy: "Add the rule to _grimoire/standard/rule-packs.yaml, or correct rule_ref.",
  },
  "hooks.phase_mismatch": {
    severity: "warning",
    explanation: "A hook applies its rule at a phase where the rule's facts are not known.",
    message: "{id} cannot evaluate its rule: {reason}.",
    remedy: "Give the hook the phase of its rule.",
  },
  "hooks.profile_unknown": {
    severity: "warning",
    explanation: "A hook is kept to a profile that does not exist, so it may never apply.",
    message: "{id} is kept to {profile}, which is not a profile.",
    remedy: "Use an id that this lists: grimoire standard profiles",
  },
} as const satisfies Entries;
