import type { ErrorCode } from "./catalogue.ts";

/** One of these names, which an editor then offers, or any other text. */
export type OrOther<Name extends string> = Name | (string & Record<never, never>);

/** Why Grimoire could not do what was asked. `code` is stable; `remedy` is a command where one exists. */
export class GrimoireError extends Error {
  override readonly name = "GrimoireError";

  constructor(
    readonly code: OrOther<ErrorCode>,
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }

  /** Each library carries its own copy of this class, and an error of one is an error of all. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    const isOfAnyCopy = value instanceof Error && value.name === "GrimoireError";
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this method, and must keep its own meaning.
    return (this === GrimoireError && isOfAnyCopy) || super[Symbol.hasInstance](value);
  }
}

/** An error whose code the catalogue lists. */
export const failure = (code: ErrorCode, message: string, remedy: string) => new GrimoireError(code, message, remedy);

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
