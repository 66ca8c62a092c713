import { FetchFailure } from "../failure.ts";
import { get } from "./connection.ts";
import type { Settings } from "./options.ts";
import { basicAuthorization, webUrl } from "./url.ts";

/** One request of a fetch. */
export interface Hop {
  url: URL;
  /** The caller's headers and password, for as long as the fetch stays within their origin. */
  credentials: Record<string, string>;
  redirects: number;
  /** The media types that are asked for. */
  accept: string;
}

export interface Reply {
  hop: Hop;
  status: number;
  /** A header's value; a repeated header is joined with commas. */
  header(name: string): string;
  body: AsyncIterable<Buffer>;
}

const MOST_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const ANY_TEXT = "text/markdown, text/html;q=0.9, application/json;q=0.8, text/*;q=0.7, */*;q=0.1";
const DEFAULT_HEADERS = {
  "accept-encoding": "gzip, deflate, br",
  "user-agent": "grimoire-untrusted",
};

export function firstHop(target: string, { headers }: Settings): Hop {
  const url = webUrl(target);
  return { url, credentials: { ...basicAuthorization(url), ...headers }, redirects: 0, accept: ANY_TEXT };
}

/** The first hop to a style sheet of a page. Only the page's own origin gets its credentials. */
export function sheetHop(page: Hop, address: string): Hop {
  const { url, credentials: sent } = nextHop({ ...page, redirects: 0 }, address);
  const { accept: _, ...credentials } = sent;
  return { url, credentials, redirects: 0, accept: "text/css, */*;q=0.1" };
}

/** The hop that a `Location` header or a `<meta>` refresh leads to. As in a browser, it inherits the fragment. */
export function nextHop({ url, credentials, redirects, accept }: Hop, location: string): Hop {
  if (redirects === MOST_REDIRECTS) {
    throw new FetchFailure(
      "fetch.too_many_redirects",
      `The server redirected more than ${MOST_REDIRECTS} times.`,
      "Check the URL; the page may need cookies or a login.",
    );
  }
  const next = webUrl(location, url);
  next.hash ||= url.hash;
  return { url: next, credentials: next.origin === url.origin ? credentials : {}, redirects: redirects + 1, accept };
}

/** Follows redirects by hand, so that each one meets the guard. */
export async function request(hop: Hop, settings: Settings, signal: AbortSignal): Promise<Reply> {
  const response = await get(hop.url, { accept: hop.accept, ...DEFAULT_HEADERS, ...hop.credentials }, settings, signal);
  const { statusCode: status = 0, rawHeaders } = response;
  const valuesOf = (name: string) =>
    rawHeaders.filter((_, at) => at % 2 === 1 && rawHeaders[at - 1]?.toLowerCase() === name);
  const [location] = valuesOf("location");
  if (!REDIRECTS.has(status) || !location)
    return { hop, status, header: (name) => valuesOf(name).join(", "), body: response };

  response.destroy();
  // Headers arrive as Latin-1, but servers write UTF-8 in this one.
  const target = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  return request(nextHop(hop, target), settings, signal);
}
