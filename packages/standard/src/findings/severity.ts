import { isClosing, type TaskState } from "../profiles/lifecycle.ts";
import type { Profile } from "../profiles/profile.ts";
import type { SeverityRule } from "./entry.ts";

/** How grave a finding is. Only an error fails a verdict. */
export type Severity = "error" | "warning" | "info";

/** All that a severity depends on. */
export interface SeverityContext {
  root: string;
  profile: Profile;
  requireProof: boolean;
  /** The state in which the task is judged. */
  state: TaskState;
}

export const SEVERITY_RULES: Record<SeverityRule, { text: string; isError: (context: SeverityContext) => boolean }> = {
  error: { text: "error", isError: () => true },
  warning: { text: "warning", isError: () => false },
  info: { text: "info", isError: () => false },
  strict: { text: "error on strict profiles, else warning", isError: ({ profile }) => profile.strict },
  production: { text: "error on production, else warning", isError: ({ profile }) => profile.level >= 5 },
  proof_required: { text: "error with require_proof, else warning", isError: ({ requireProof }) => requireProof },
  strict_from_review: {
    text: "error on strict profiles from review, else warning",
    isError: ({ profile, state }) => profile.strict && isClosing(state),
  },
  strict_past_work: {
    text: "error on strict profiles except during in_progress, else warning",
    isError: ({ profile, state }) => profile.strict && state !== "in_progress",
  },
  from_review: { text: "error from review, else warning", isError: ({ state }) => isClosing(state) },
};

export function severityUnder(rule: SeverityRule, context: SeverityContext): Severity {
  if (rule === "info") return "info";
  return SEVERITY_RULES[rule].isError(context) ? "error" : "warning";
}
