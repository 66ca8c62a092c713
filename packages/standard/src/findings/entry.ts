/** When a check is an error. Where its condition does not hold, it is a warning. */
export type SeverityRule =
  | "error"
  | "warning"
  | "info"
  | "strict"
  | "production"
  | "proof_required"
  | "strict_from_review"
  | "strict_past_work"
  | "from_review";

/** `message` and `remedy` take `{name}` placeholders. `{root}` is always known. */
interface CheckEntry {
  severity: SeverityRule;
  /** One or two sentences: what it means and why it matters. Says so if the check can set another severity. */
  explanation: string;
  message: string;
  /** A whole command starting with `grimoire`, whose values are then quoted for the shell, or a sentence. */
  remedy: string;
}

/** The end of a remedy, where a reason may stand in for the work. */
export const OR_EXCUSE = 'or record why not: grimoire excuse {root} --reason "<why>"';

export type Entries = Record<string, CheckEntry>;
