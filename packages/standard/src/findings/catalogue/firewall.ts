import type { Entries } from "../entry.ts";

export const FIREWALL_CHECKS = {
  "firewall.artifact_missing": {
    severity: "warning",
    explanation: "A governed project is expected to have the prompt firewall that production requires.",
    message: "The project has no prompt firewall.",
    remedy: "grimoire standard init {root} --pattern prompt-injection-firewall",
  },
  "firewall.isolation_disabled": {
    severity: "strict",
    explanation: "Outside content is kept apart from instructions.",
    message: "isolate_external_content is not true.",
    remedy: "Set it to true.",
  },
  "firewall.override_allowed": {
    severity: "strict",
    explanation: "Outside content never overrides an instruction.",
    message: "instruction_override_blocked is not true.",
    remedy: "Set it to true.",
  },
  "firewall.no_sources": {
    severity: "error",
    explanation:
      "The firewall names what it distrusts. Removing a source is no milder than letting it out of quarantine.",
    message: "No untrusted source is listed.",
    remedy: "List them under untrusted_sources, each with an id and quarantine: true.",
  },
  "firewall.source_not_quarantined": {
    severity: "error",
    explanation: "What comes from an untrusted source is only ever data.",
    message: "{id} is not quarantined.",
    remedy: "Set quarantine to true.",
  },
  "firewall.plan_not_frozen": {
    severity: "strict",
    explanation: "With plan_then_execute, the plan is fixed before anything untrusted is read.",
    message: "The plan can still change after an untrusted read.",
    remedy: "Set plan_then_execute.freeze_plan_before_untrusted_read to true.",
  },
  "firewall.plan_deviation_allowed": {
    severity: "strict",
    explanation: "With plan_then_execute, an action outside the plan is refused or put to a person.",
    message: "Actions outside the plan are allowed.",
    remedy: "Set plan_then_execute.actions_outside_plan to ask or deny.",
  },
  "firewall.untrusted_output_unwrapped": {
    severity: "production",
    explanation:
      "The tool manifest sends agents to the web without the envelope, or cannot be read. It is checked on strict profiles only.",
    message: "{problem}",
    remedy: "Set the browser's entrypoint to grimoire web fetch.",
  },
  "firewall.capability_resolves_unwrapped": {
    severity: "production",
    explanation:
      "The tool resolver sends agents to the web without the envelope, or cannot be read. It is checked on strict profiles only.",
    message: "{problem}",
    remedy: "Make web-browsing resolve to grimoire web fetch.",
  },
} as const satisfies Entries;
