/** A refused call, with a stable `code` and a `remedy`. A file that cannot be read is not one: it is a result. */
export class MediationError extends Error {
  override readonly name = "MediationError";

  constructor(
    readonly code: "mediation.invalid_root",
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}
