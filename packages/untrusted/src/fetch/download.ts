import { readBody } from "./body.ts";
import { decodeText } from "./charset.ts";
import { isHtml, mediaTypeOf, refuseBinaryContent, refuseBinaryType } from "./media-type.ts";
import type { Settings } from "./options.ts";
import { request } from "./request.ts";
import { webUrl, withoutCredentials } from "./url.ts";

/** What the server's answer said of itself. Each is `null` when no answer came. */
export interface ReplyFacts {
  /** The HTTP status of the last response. */
  status: number | null;
  /** The URL after redirects, without credentials. */
  final_url: string | null;
  /** The declared media type, such as `text/html`. */
  content_type: string | null;
}

export interface Download {
  url: string;
  text: string;
  html: boolean;
  capped: boolean;
}

/** Gets a URL's text. `onReply` hears of the answer at once, so that it is known even if the body then fails. */
export async function download(
  target: string,
  settings: Settings,
  signal: AbortSignal,
  onReply: (facts: ReplyFacts) => void,
): Promise<Download> {
  const reply = await request(webUrl(target), settings, signal);
  const url = withoutCredentials(reply.url.href);
  const contentType = reply.header("content-type");
  const type = mediaTypeOf(contentType);
  onReply({ status: reply.status, final_url: url, content_type: type });

  refuseBinaryType(type);
  const body = await readBody(reply.body, reply.header("content-encoding"), settings.maxBytes);
  const html = isHtml(type, body.bytes);
  const text = decodeText(body, contentType, { html });
  refuseBinaryContent(body.bytes, text);
  return { url, text, html, capped: body.capped };
}
