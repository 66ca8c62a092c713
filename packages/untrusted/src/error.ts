/** The ways in which a call can be wrong. A page that cannot be fetched is not one: it comes back wrapped. */
export type UntrustedErrorCode =
  "untrusted.invalid_argument" | "untrusted.invalid_origin" | "untrusted.authority_refused";

/** A refused call, with a stable `code` and a `remedy` for the caller. */
export class UntrustedError extends Error {
  override readonly name = "UntrustedError";

  constructor(
    readonly code: UntrustedErrorCode,
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

export function invalidArgument(name: string, expected: string): UntrustedError {
  return new UntrustedError("untrusted.invalid_argument", `${name} is not valid.`, `Pass ${expected}.`);
}
