// Gets a page's style sheets, through the same guards as the page and within one budget for them all.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { parseStyleSheet } from "../css/sheet.ts";
import { importsOf, type Library, type PlacedSheet } from "../css/sources.ts";
import { decompressed, readBody } from "./body.ts";
import { decodeText } from "./charset.ts";
import type { Deadline } from "./deadline.ts";
import { mediaTypeOf } from "./media-type.ts";
import type { Settings } from "./options.ts";
import { proxyFor, trustsProxy } from "./proxy.ts";
import { type Hop, request, sheetHop } from "./request.ts";

/** The request that gave the page, and the settings under which it was made. */
export interface SheetOrigin {
  hop: Hop;
  settings: Settings;
}

const BUDGET = { sheets: 40, bytes: 3 * 2 ** 20, ms: 5000 };
/** Less than the budget, so that one huge sheet leaves room for the others. */
const LARGEST_SHEET = 2 * 2 ** 20;
const LONGEST_KEEP_S = 300;

/** Sized by the bytes of the sheets. Parsed, they take about ten times as much. */
const cache = new LRUCache<string, PlacedSheet & { bytes: number; resolve: Settings["resolve"] }>({
  max: 200,
  maxSize: BUDGET.bytes,
  sizeCalculation: ({ bytes }) => bytes + 1,
});

/** The sheets at these addresses and those that they import. One that cannot be had, for any reason, is left out. */
export async function loadSheets(addresses: string[], deadline: Deadline, origin?: SheetOrigin): Promise<Library> {
  const library = new Map<string, PlacedSheet>();
  const asked = new Set<string>();
  let bytesLeft = Math.min(BUDGET.bytes, origin?.settings.maxBytes ?? BUDGET.bytes);
  function spend(bytes: number) {
    bytesLeft -= bytes;
    if (bytesLeft < 0) throw new RangeError("The budget for style sheets is spent.");
  }

  await deadline.spare(BUDGET.ms, async (budget) => {
    async function load(address: string): Promise<void> {
      if (asked.has(address) || asked.size === BUDGET.sheets) return;
      asked.add(address);
      const getting = address.startsWith("data:")
        ? decode(address, budget)
        : origin && get(address, origin, budget, spend);
      const sheet = await getting?.catch(() => undefined);
      if (!sheet || budget.signal.aborted) return;
      library.set(address, sheet);
      await Promise.all(importsOf(sheet).map(load));
    }
    await Promise.all(addresses.map(load));
  });
  return library;
}

/** A `data:` address holds its sheet, so this connects to nothing. */
async function decode(address: string, { compute }: Deadline): Promise<PlacedSheet | undefined> {
  const response = await fetch(address);
  const css = await response.text();
  return isCss(response.headers.get("content-type") ?? "")
    ? { base: address, sheet: compute(() => parseStyleSheet(css)) }
    : undefined;
}

async function get(
  address: string,
  { hop: page, settings }: SheetOrigin,
  { signal, compute }: Deadline,
  spend: (bytes: number) => void,
): Promise<PlacedSheet | undefined> {
  const start = sheetHop(page, address);
  // A browser does not style a secure page with a sheet that anyone on the way could have written.
  if (page.url.protocol === "https:" && start.url.protocol === "http:") return undefined;
  const key = keyOf(start, settings);
  const kept = cache.get(key);
  if (kept && kept.resolve === settings.resolve) {
    spend(kept.bytes);
    return kept;
  }

  const { hop, status, header, body: wire } = await request(start, settings, signal);
  if (status >= 300 || !isCss(header("content-type"))) return undefined;
  async function* metered() {
    for await (const chunk of decompressed(wire, header("content-encoding"))) {
      spend(chunk.length);
      yield chunk;
    }
  }
  const body = await readBody(metered(), LARGEST_SHEET);
  if (body.capped) return undefined;
  const sheet = compute(() => parseStyleSheet(decodeText(body, header("content-type"), { html: false })));
  const entry = { base: hop.url.href, sheet, bytes: body.bytes.length, resolve: settings.resolve };
  const seconds = lifetimeOf(header("cache-control"));
  if (seconds > 0) cache.set(key, entry, { ttl: seconds * 1000 });
  return entry;
}

/** A browser ignores a sheet of another type, so obeying it could show what a person does not see. */
function isCss(contentType: string): boolean {
  return (mediaTypeOf(contentType) ?? "text/css") === "text/css";
}

/** A sheet is given again only to a fetch that would have been allowed, and sent, the very same request. */
function keyOf({ url, credentials }: Hop, { allowed, env }: Settings): string {
  const request = [url.href, credentials, allowed, proxyFor(url, env), trustsProxy(env)];
  return createHash("sha256").update(JSON.stringify(request)).digest("hex");
}

function lifetimeOf(cacheControl: string): number {
  if (/no-store|no-cache/i.test(cacheControl)) return 0;
  return Math.min(LONGEST_KEEP_S, Number(/\bmax-age=(\d+)/i.exec(cacheControl)?.[1] ?? LONGEST_KEEP_S));
}
