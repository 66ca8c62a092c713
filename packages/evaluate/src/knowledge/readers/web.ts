import { parseJson } from "@grimoire/base";
import { type FetchOptions, fetchUntrusted, type Page, UntrustedError } from "@grimoire/untrusted";
import { headersOf } from "../../stores/credentials.ts";
import { refusedCredentials, StoreFailure } from "../../stores/failure.ts";
import { isTransient, retrying } from "../../stores/retry.ts";
import { refusePlaintext } from "../../stores/tls.ts";
import type { Reading } from "../documents.ts";
import { linksOf } from "../links.ts";
import { frontierOf } from "./frontier.ts";
import { keepCopy, type Reader, type SourceRequest, safeName } from "./reader.ts";

/** A `url` or `api` source: its page and, up to `max_pages`, those that it links to under its own path. */
export const readWeb: Reader = async (request) => {
  const { project, source, progress, keepOnFailure } = request;
  const most = source.selection.max_pages ?? 1;
  const fetchPage = fetcherOf(request);
  const first = await fetchPage(source.locator);
  if (first.error) throw failureOf(first);

  const reading: Reading = { documents: [], skipped: [] };
  keepOnFailure(() => reading.documents);
  const frontier = frontierOf(first.source, first.final_url ?? first.source);
  async function keep(page: Page, left: number) {
    const document = keepCopy(project, page.source, laidOut(page.body), page.tampering);
    const reason = shortfallOf(page);
    if (reason) reading.skipped.push({ path: document.path, reason });
    if (!reading.documents.some(({ hash }) => hash === document.hash)) reading.documents.push(document);
    if (most === 1) return;
    const address = page.final_url ?? page.source;
    frontier.add(address, linksOf(laidOut(page.body)));
    // A site's menus are no part of a page's text, and are often the only way to its other pages.
    if (frontier.waiting() < left && page.content_type?.includes("html"))
      frontier.add(address, linksOf((await fetchPage(address, { selector: "a[href]" })).body));
  }

  await keep(first, most - 1);
  for (let count = 2; count <= most; count++) {
    const address = frontier.next();
    if (!address) break;
    progress(count, most);
    const page = await fetchPage(address);
    // A page that is down would otherwise drop out of a copy that had it.
    if (
      page.error &&
      (page.status === null || page.status >= 500 || page.status === 429 || page.error.code === "fetch.timeout")
    )
      throw failureOf(page);
    const reason =
      page.error?.message ??
      (frontier.holds(page.final_url ?? address) ? undefined : "It redirects out of the source.");
    if (reason) reading.skipped.push({ path: safeName(address, project), reason });
    else await keep(page, most - count);
  }
  const beyond = frontier.next();
  if (beyond) {
    const reason = `It is past max_pages (${most}), with ${frontier.waiting()} more.`;
    reading.skipped.unshift({ path: safeName(beyond, project), reason });
  }
  return reading;
};

function fetcherOf({ project: { env }, source, allowHosts, wait }: SourceRequest) {
  const secret = headersOf(env, source.secrets.headers_from_env);
  const accept: Record<string, string> = source.type === "api" ? { accept: "application/json, */*;q=0.5" } : {};
  const isOwn = (url: string) => url === source.locator || new URL(url).origin === new URL(source.locator).origin;
  const address = URL.canParse(source.locator) ? new URL(source.locator) : undefined;
  if (address && (address.username || address.password || Object.keys(secret).length > 0))
    refusePlaintext(address, source.allowPlaintext);
  const fetchOnce = (url: string, more: FetchOptions) =>
    fetchUntrusted(url, {
      allowHosts: [...allowHosts, ...source.allowHosts],
      ...wait,
      maxChars: Number.POSITIVE_INFINITY,
      env,
      // The first page may have led to another server, which gets no secret.
      headers: { ...accept, ...(isOwn(url) && secret) },
      ...more,
    }).catch((error: unknown) => {
      throw error instanceof UntrustedError ? new StoreFailure(`${error.message} ${error.remedy}`) : error;
    });
  return (url: string, more: FetchOptions = {}) =>
    retrying(
      wait,
      () => fetchOnce(url, more),
      ({ status }) => (isTransient(status) ? 0 : undefined),
    );
}

function failureOf({ error, status }: Page): StoreFailure {
  if (status === 401 || status === 403) return refusedCredentials(`access.headers_from_env (HTTP ${status})`);
  const isPrivate = error?.code === "fetch.address_refused";
  const remedy = isPrivate ? "If it is yours, name it in access.allow_hosts or with --allow-host." : error?.remedy;
  return new StoreFailure(`${error?.message} ${remedy}`);
}

function shortfallOf({ truncated, sparse }: Page): string | undefined {
  if (truncated) return "Only its start was read: it is past the size limit.";
  return sparse ? "It gave next to no text: scripts are not run, and scans are not read." : undefined;
}

/** JSON on one line would be cut into passages in mid-value. Laid out, its escapes are gone too, and secrets show. */
function laidOut(text: string): string {
  const value = text.trim().includes("\n") ? undefined : parseJson(text);
  // Parsing would round such a number.
  if (typeof value !== "object" || /[:,[]\s*-?\d{16}/.test(text)) return text;
  try {
    return JSON.stringify(value, null, 1);
  } catch {
    return text;
  }
}
