import { STATUS_CODES } from "node:http";
import { safeSource, withoutCredentials, withoutUser } from "../envelope/address.ts";
import { clean } from "../envelope/clean.ts";
import { type Envelope, type EnvelopeRecord, envelop } from "../envelope/envelope.ts";
import { FetchFailure, type FetchFailureCode, PROXY_CREDENTIALS_REMEDY } from "../failure.ts";
import type { Metadata, StyleSheetCounts } from "../formats/reading.ts";
import { type Content, contentOf, fetchContent } from "./content.ts";
import { type Deadline, withDeadline } from "./deadline.ts";
import type { ReplyFacts } from "./download.ts";
import { type Excerpt, excerpt } from "./excerpt.ts";
import { type FetchOptions, type HtmlOptions, type Settings, settle } from "./options.ts";

/** The provenance of a fetched page, for a journal. It never holds the body. */
export interface PageRecord extends EnvelopeRecord, ReplyFacts {
  /** The document's title, cut to 200 characters. It is outside text, like the body. */
  title: string | null;
  metadata: Metadata;
  style_sheets: StyleSheetCounts;
  /** How many parts of the text are shown only after a click, or placed by a script. Each is labelled in `body`. */
  revealed: number;
  /** The page showed next to nothing, so the text is what it holds for browsers without scripts, or hides until loaded. */
  recovered: boolean;
  /** The document gave next to no text, as a page that scripts fill or a scanned PDF does. */
  sparse: boolean;
  /** The `offset` that reads on; `null` when no more text was read. */
  next_offset: number | null;
  /** Why `exit_code` is not 0. */
  error: { code: FetchFailureCode; message: string; remedy: string } | null;
}

/** A fetched page, or the reason why there is none, in an envelope. */
export type Page = Envelope<PageRecord>;

/** The exit code of `timeout(1)`. */
const TIMED_OUT = 124;

const NO_REPLY: ReplyFacts = { status: null, final_url: null, content_type: null, retry_after: null };
const BODY_OMITTED = "This is the record alone. The text is in render() and in body.";

export async function fetchPage(url: string, options: FetchOptions): Promise<Page> {
  const settings = settle(options);
  let reply = NO_REPLY;
  const outcome = await attempt(settings, (deadline) =>
    fetchContent(url, settings, deadline, (facts) => {
      reply = facts;
    }),
  );
  return wrapOutcome(withoutCredentials(url), outcome, reply, settings);
}

export async function convertPage(html: string, { source, ...options }: HtmlOptions): Promise<Page> {
  const settings = settle(options);
  const capped = Buffer.byteLength(html) > settings.maxBytes;
  const text = capped
    ? html.slice(0, new TextEncoder().encodeInto(html, new Uint8Array(settings.maxBytes)).read)
    : html;
  const outcome = await attempt(settings, async (deadline) => {
    const url = URL.canParse(source) ? withoutUser(source) : "about:blank";
    const content = await contentOf({ url, capped, format: "html", text }, settings, deadline);
    if (content.refresh) content.notes.push("The page sends its reader on to another address, which was not fetched.");
    return content;
  });
  return wrapOutcome(safeSource(source), outcome, { ...NO_REPLY, content_type: "text/html" }, settings);
}

function attempt(
  { timeoutMs, signal }: Settings,
  task: (deadline: Deadline) => Promise<Content>,
): Promise<Content | FetchFailure> {
  return withDeadline(timeoutMs, signal, task).catch((error: unknown) => {
    if (error instanceof FetchFailure) return error;
    throw error;
  });
}

function wrapOutcome(source: string, outcome: Content | FetchFailure, reply: ReplyFacts, settings: Settings): Page {
  const failure = statusFailure(reply) ?? (outcome instanceof FetchFailure ? outcome : undefined);
  const error = failure && {
    code: failure.code,
    message: clean(failure.message).text,
    remedy: clean(failure.remedy).text,
  };
  const content = outcome instanceof FetchFailure ? undefined : outcome;
  const part = excerptOf(content, settings);
  const finalUrl = reply.final_url === null ? undefined : clean(reply.final_url);

  const page = envelop(
    {
      text: [error && `${error.message}\n${error.remedy}`, part.text].filter(Boolean).join("\n\n"),
      tampering: Boolean(content?.tampering || finalUrl?.tampering),
      invisible: content?.invisible ?? 0,
    },
    { source, datamark: settings.datamark },
    {
      ...reply,
      final_url: finalUrl?.text ?? null,
      title: content?.title || null,
      metadata: content?.metadata ?? {},
      style_sheets: content?.styleSheets ?? { read: 0, unread: 0 },
      revealed: content?.revealed ?? 0,
      recovered: content?.recovered ?? false,
      sparse: content?.sparse ?? false,
      next_offset: part.next,
      error: error ?? null,
    },
    {
      exitCode: !error ? 0 : error.code === "fetch.timeout" ? TIMED_OUT : 1,
      truncated: part.next !== null || content?.capped,
      hidden: content?.hidden,
      notes: [...part.notes, ...(content?.notes ?? [])],
    },
  );
  // Frameworks stringify what a tool returns. Only JSON.stringify passes a key, and its reader is told what is missing.
  const { toJSON } = page;
  return Object.assign(page, {
    toJSON: (key?: string) => (key === undefined ? toJSON() : { ...toJSON(), body_omitted: BODY_OMITTED }),
  });
}

/** Starts at the URL's fragment when the caller gives no offset and little or nothing of that part would fit. */
function excerptOf(content: Content | undefined, { offset, maxChars }: Settings): Excerpt {
  if (!content) return excerpt("", 0, maxChars);
  const { text, anchor = 0 } = content;
  if (offset !== undefined || text.length <= maxChars || anchor < maxChars * 0.75 || anchor >= text.length)
    return excerpt(text, offset ?? 0, maxChars);
  const part = excerpt(text, anchor, maxChars);
  return {
    ...part,
    notes: ["The text starts at the URL's fragment. Offset 0 gives what comes before.", ...part.notes],
  };
}

/** An error status explains more than anything that then went wrong with the error page. */
function statusFailure({ status, retry_after }: ReplyFacts): FetchFailure | undefined {
  if (status === null || status < 300) return undefined;
  if (status === 407)
    return new FetchFailure(
      "fetch.http_status",
      "The proxy answered HTTP 407 Proxy Authentication Required.",
      PROXY_CREDENTIALS_REMEDY,
    );
  const usual = status >= 500 || status === 429 ? "Retry later." : "Check the URL, and any credentials that it needs.";
  const remedy = retry_after === null ? usual : `Retry in ${retry_after} seconds.`;
  const name = `${status} ${STATUS_CODES[status] ?? ""}`.trim();
  return new FetchFailure("fetch.http_status", `The server answered HTTP ${name}.`, remedy);
}
