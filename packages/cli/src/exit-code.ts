export const EXIT = {
  pass: 0,
  /** Findings, or a refusal. */
  fail: 1,
  /** Refused by `gate check --strict`. */
  strictRefusal: 2,
  /** Usage, not enrolled, unknown task or profile, I/O. */
  cannotEvaluate: 3,
} as const;

/** Errors that are an answer, "no", rather than a failure to look. */
const REFUSALS = [
  "move_refused",
  "task_exists",
  "no_ledger",
  "proof_unresolved",
  "nothing_dropped",
  "dispatch_refused",
  "untrusted.authority_refused",
];

export const exitCodeOf = (ok: boolean | null): number => (ok ? EXIT.pass : EXIT.fail);

export const exitCodeOfError = (code: string): number => (REFUSALS.includes(code) ? EXIT.fail : EXIT.cannotEvaluate);
