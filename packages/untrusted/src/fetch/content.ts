import { type CleanText, clean } from "../envelope/clean.ts";
import { FetchFailure } from "../failure.ts";
import { METADATA_KEYS, type Metadata, type Reading, type Request } from "../formats/reading.ts";
import type { Deadline } from "./deadline.ts";
import type { ReplyFacts, Source } from "./download.ts";
import type { Settings } from "./options.ts";
import type { Hop } from "./request.ts";
import type { SheetOrigin } from "./sheets.ts";

/** The whole text of a page, cleaned before any cut so that no cut can hide a marker. */
export interface Content extends CleanText, Omit<Reading, "tampering"> {
  notes: string[];
  capped: boolean;
}

const LONGEST_STYLING_MS = 8000;

// The network code and each format's reader are loaded here, only when they are needed.
const loadHtml = () => import("../formats/html.ts");

/** Downloads and converts, and goes on to where a page that only refreshes leads. */
export async function fetchContent(
  url: string,
  settings: Settings,
  deadline: Deadline,
  onReply: (facts: ReplyFacts) => void,
): Promise<Content> {
  if (settings.selector) (await loadHtml()).checkSelector(settings.selector);
  const [{ download }, { firstHop, nextHop }] = await Promise.all([import("./download.ts"), import("./request.ts")]);
  let tampering = false;
  for (let next = firstHop(url, settings); ; ) {
    const { hop, status, source } = await download(next, settings, deadline.signal, onReply);
    const content = await contentOf(source, settings, deadline, hop);
    tampering ||= content.tampering;
    if (!content.refresh || status >= 300) return { ...content, tampering };
    next = nextHop(hop, content.refresh);
  }
}

/** `hop` is the request that gave the document. Without one, nothing is fetched for it. */
export async function contentOf(source: Source, settings: Settings, deadline: Deadline, hop?: Hop): Promise<Content> {
  const { capped, format } = source;
  const reading = await read(source, settings, deadline, hop);
  const notes = [
    ...(capped ? [`Cut: only the first ${settings.maxBytes} bytes were read. No offset reaches the rest.`] : []),
    ...(settings.selector && format !== "html" ? ["The selector was not applied: this is not HTML."] : []),
    ...(reading.notes ?? []),
  ];
  return deadline.compute(() => {
    const [body, title] = [clean(reading.text), clean(reading.title ?? "")];
    let tampering = Boolean(body.tampering || title.tampering || reading.tampering);
    const metadata: Metadata = {};
    for (const key of METADATA_KEYS) {
      const value = clean(reading.metadata?.[key] ?? "");
      if (value.text) metadata[key] = value.text;
      tampering ||= value.tampering;
    }
    const anchor = reading.anchor && clean(reading.text.slice(0, reading.anchor)).text.length;
    return { ...reading, ...body, title: title.text, metadata, tampering, anchor, notes, capped };
  });
}

async function read(source: Source, settings: Settings, deadline: Deadline, hop: Hop | undefined): Promise<Reading> {
  const { selector, links, maxBytes } = settings;
  const { compute } = deadline;
  const request = { url: source.url, selector, links };
  switch (source.format) {
    case "text":
      return { text: source.text };
    case "html":
      return readHtml(source.text, request, deadline, hop && { hop, settings });
    case "markdown": {
      const { readMarkdown } = await import("../formats/markdown.ts");
      return compute(() => readMarkdown(source.text, request));
    }
    case "pdf": {
      if (source.capped) {
        const message = `The PDF is larger than ${maxBytes} bytes, and a part of one cannot be read.`;
        throw new FetchFailure("fetch.too_complex", message, "Raise the limit on bytes, or fetch an HTML version.");
      }
      const { readPdf } = await import("../formats/pdf.ts");
      return readPdf(source.bytes, request, deadline);
    }
  }
}

async function readHtml(html: string, request: Request, deadline: Deadline, origin?: SheetOrigin): Promise<Reading> {
  const { openHtml } = await loadHtml();
  const open = () => deadline.compute(() => openHtml(html, request));
  const page = open();
  const library =
    page.sheets.length > 0 && (await (await import("./sheets.ts")).loadSheets(page.sheets, deadline, origin));
  if (!library || library.size === 0) return deadline.compute(() => page.read(new Map()));

  const styled = await deadline.spare(LONGEST_STYLING_MS, async ({ compute }) => compute(() => page.read(library)));
  if (styled) return styled;
  // Sheets that take too long to apply must not cost the page.
  const bare = open();
  return deadline.compute(() => bare.read(new Map()));
}
