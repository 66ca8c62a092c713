import { invalidArgument } from "../error.ts";
import { isRecord } from "../record.ts";
import { type HostRule, parseHostRule } from "./host-rule.ts";

/** Options of {@link fetchUntrusted}. */
export interface FetchOptions {
  /** Hosts that may be reached whatever their address, as `host` or `host:port`. Default: none. */
  allowHosts?: readonly string[];
  /** One deadline for name resolution, redirects, the body and its conversion. Default: 30,000. */
  timeoutMs?: number;
  /** How much of the body is read, counted after decompression. Default: 5 MiB. */
  maxBytes?: number;
  /** How much of the text one envelope holds, in UTF-16 units. Default: 50,000. `Infinity` gives it all. */
  maxChars?: number;
  /** Where in the text to start: the `next_offset` of the previous result. Default: 0, or the URL's fragment. */
  offset?: number;
  /** A CSS selector for the parts of an HTML page to keep. Default: its main content. */
  selector?: string;
  /** Whether links and pictures keep their addresses. Their words always stay. Default: true. */
  links?: boolean;
  /** Request headers. None of them follows a redirect to another origin. */
  headers?: Readonly<Record<string, string>>;
  /** Render each space and tab of the body as `ˆ`. Default: false. */
  datamark?: boolean;
  /** Stops the fetch, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gives the IP addresses of a host name. Default: the system's resolver. */
  resolve?: (hostname: string) => Promise<readonly string[]>;
  /** Where `http_proxy`, `https_proxy`, `all_proxy`, `no_proxy` and `GRIMOIRE_TRUST_PROXY` are read. Default: `process.env`. */
  env?: Readonly<Record<string, string | undefined>>;
}

/** Options of {@link wrapHtml}. */
export interface HtmlOptions extends Omit<FetchOptions, "allowHosts" | "headers" | "resolve" | "env"> {
  /** Where the HTML comes from. If this is a URL, the page's links are resolved against it. */
  source: string;
}

export type Settings = ReturnType<typeof settle>;

/** Beyond this, Node's timers fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** Checks the options and fills in their defaults. Models write `null` for an option that they leave out. */
export function settle(given: FetchOptions) {
  if (!isRecord(given)) throw invalidArgument("options", "an object, or nothing");
  const options: FetchOptions = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  const { allowHosts = [], timeoutMs = 30_000, maxBytes = 5 * 2 ** 20, maxChars = 50_000, offset } = options;
  const { selector = "", links = true, headers = {}, datamark, signal, resolve, env = process.env } = options;
  if (!Array.isArray(allowHosts)) throw invalidArgument("allowHosts", "an array of host or host:port strings");
  if (typeof selector !== "string") throw invalidArgument("selector", "a CSS selector, such as main");
  if (typeof links !== "boolean") throw invalidArgument("links", "true or false");
  if (!(Number.isFinite(timeoutMs) && timeoutMs > 0 && timeoutMs <= LONGEST_TIMER)) {
    throw invalidArgument("timeoutMs", `a number of milliseconds above 0 and up to ${LONGEST_TIMER}`);
  }
  return {
    allowed: allowHosts.map(allowedHost),
    timeoutMs: Math.ceil(timeoutMs),
    maxBytes: wholeNumber("maxBytes", maxBytes, 1),
    maxChars: maxChars === Number.POSITIVE_INFINITY ? maxChars : wholeNumber("maxChars", maxChars, 1),
    offset: offset === undefined ? undefined : wholeNumber("offset", offset, 0),
    selector: selector.trim(),
    links,
    headers: requestHeaders(headers),
    datamark,
    signal,
    resolve,
    env,
  };
}

function wholeNumber(name: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw invalidArgument(name, `a whole number of at least ${least}`);
}

function allowedHost(entry: unknown, index: number): HostRule {
  const rule = typeof entry === "string" ? parseHostRule(entry) : undefined;
  if (rule) return rule;
  throw invalidArgument(`Allowed host ${index + 1}`, "host or host:port, with no scheme, path or wildcard");
}

function requestHeaders(headers: unknown): Record<string, string> {
  const invalid = () => invalidArgument("headers", "a plain object of header names and one-line values");
  if (!isRecord(headers) || Symbol.iterator in headers) throw invalid();
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => {
      if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || typeof value !== "string" || /[^\t -~\x80-\xff]/.test(value)) {
        throw invalid();
      }
      return [name.toLowerCase(), value];
    }),
  );
}
