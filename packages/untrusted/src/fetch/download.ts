import { withoutCredentials, withoutUser } from "../envelope/address.ts";
import { codeOf, FetchFailure } from "../failure.ts";
import { decompressed, readBody } from "./body.ts";
import { decodeText } from "./charset.ts";
import { type Format, formatOf, mediaTypeOf, refuseBinaryContent, refuseBinaryType } from "./media-type.ts";
import type { Settings } from "./options.ts";
import { type Hop, type Reply, request } from "./request.ts";

/** What the server's answer said of itself. Each is `null` when no answer came. */
export interface ReplyFacts {
  /** The HTTP status of the last response. */
  status: number | null;
  /** The URL after redirects, without credentials. */
  final_url: string | null;
  /** The declared media type, such as `text/html`. */
  content_type: string | null;
  /** How many seconds the server asks to wait before another try, from `Retry-After`. */
  retry_after: number | null;
}

/** A document, and whether more came than `maxBytes`. */
export type Source = { url: string; capped: boolean } & (
  | { format: "pdf"; bytes: Buffer }
  | { format: Exclude<Format, "pdf">; text: string }
);

export interface Download {
  hop: Hop;
  status: number;
  source: Source;
}

/** Gets a document. `onReply` hears of the answer at once, so that it is known even if the body then fails. */
export async function download(
  start: Hop,
  settings: Settings,
  signal: AbortSignal,
  onReply: (facts: ReplyFacts) => void,
): Promise<Download> {
  const reply = await request(start, settings, signal).catch(failOnNetwork);
  const { hop, status } = reply;
  const url = withoutUser(hop.url.href);
  const contentType = reply.header("content-type");
  const type = mediaTypeOf(contentType);
  onReply({ status, final_url: withoutCredentials(url), content_type: type, retry_after: delayOf(reply) });

  refuseBinaryType(type);
  const chunks = decompressed(reply.body, reply.header("content-encoding"));
  const body = await readBody(chunks, settings.maxBytes).catch(failOnNetwork);
  const { bytes, capped } = body;
  const format = formatOf(type, bytes);
  if (format === "pdf") return { hop, status, source: { url, capped, format, bytes } };
  const text = decodeText(body, contentType, { html: format === "html" });
  refuseBinaryContent(bytes, text);
  return { hop, status, source: { url, capped, format, text } };
}

/** A date is counted from the server's own clock, where it gives it. */
function delayOf({ header }: Reply): number | null {
  const value = header("retry-after").trim();
  if (/^\d{1,9}$/.test(value)) return Number(value);
  const seconds = (Date.parse(value) - (Date.parse(header("date")) || Date.now())) / 1000;
  return value.endsWith("GMT") && !Number.isNaN(seconds) ? Math.max(0, Math.ceil(seconds)) : null;
}

function failOnNetwork(error: unknown): never {
  if (error instanceof FetchFailure) throw error;
  const remedy = "Check the URL, the network, the proxy variables and the server's certificate.";
  throw new FetchFailure("fetch.network", `The request failed (${codeOf(error)}).`, remedy);
}
