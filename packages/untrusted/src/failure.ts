/** Why a fetch gave no page. */
export type FetchFailureCode =
  | "fetch.url_refused"
  | "fetch.address_refused"
  | "fetch.unresolvable"
  | "fetch.proxy_invalid"
  | "fetch.network"
  | "fetch.timeout"
  | "fetch.too_many_redirects"
  | "fetch.http_status"
  | "fetch.bad_encoding"
  | "fetch.binary"
  | "fetch.too_complex"
  | "fetch.selector_unmatched";

/** Thrown between the steps of a fetch, and wrapped like content before it reaches the caller. */
export class FetchFailure extends Error {
  constructor(
    readonly code: FetchFailureCode,
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

/** What to do about HTTP 407, whether it answers a request or a tunnel. */
export const PROXY_CREDENTIALS_REMEDY =
  "The proxy wants its own credentials: check the user and password in http_proxy, https_proxy or all_proxy.";

export function timedOut(timeoutMs: number): FetchFailure {
  return new FetchFailure("fetch.timeout", `The fetch took more than ${timeoutMs} ms.`, "Raise the timeout, or retry.");
}

export function tooComplex(why: string): FetchFailure {
  return new FetchFailure("fetch.too_complex", `The page is refused: ${why}.`, "Fetch a simpler or raw version of it.");
}

/** The code of a system or library error, such as `ECONNREFUSED`. Its message may quote the server, so it is not used. */
export function codeOf(error: unknown): string {
  const code = typeof error === "object" && error !== null && "code" in error ? error.code : undefined;
  return typeof code === "string" ? code : "no reason given";
}
