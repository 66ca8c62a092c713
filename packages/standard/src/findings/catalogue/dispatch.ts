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
  "events.line_invalid": {
    severity: "error",
    explanation: "A line of the runtime journal or of the shared log is not an event, so what it recorded is lost.",
    message: "This line is not a JSON object with {keys}.",
    remedy: "Restore the line from version control, or remove it. The file must be UTF-8.",
  },
  "events.authority_without_user": {
    severity: "error",
    explanation:
      "Only the user approves or instructs. A message of the shared log from an agent, from outside, or of no " +
      "stated origin has a key that would.",
    message: "This message of origin {origin} carries authority: {keys}.",
    remedy: "Check whether an agent acted on it, then remove the line.",
  },
  "events.origin_missing": {
    severity: "warning",
    explanation: "A message of the shared log does not say who wrote it, so it counts as external.",
    message: "This message has no origin.",
    remedy: "Write messages with grimoire events emit, which records the origin.",
  },
  "events.task_incomplete": {
    severity: "strict",
    explanation:
      "An accepted or released task has no event for its context, its test run or a passing verdict of the gate, " +
      "so the journal cannot show how it was closed.",
    message: "{task} is {state}, but the journal has no {kind} event for it.",
    remedy: "grimoire standard gate check {root} --task-id {task} --strict",
  },
} as const satisfies Entries;
