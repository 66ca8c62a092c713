import { unescape as decode } from "node:querystring";

/** What a document's reader is asked for. */
export interface Request {
  /** The document's address. Its fragment names the place to find. */
  url: string;
  selector: string;
  links: boolean;
}

/** What a document says of itself. Each value is outside text, and is absent if the document does not give it. */
export interface Metadata {
  /** Several authors are joined with commas. */
  author?: string;
  /** As the document writes it, most often in ISO 8601. */
  published?: string;
  /** As the document writes it, most often a tag such as `fr-CA`. */
  language?: string;
  description?: string;
}

/** The style sheets that a page links or imports, and that apply on a desktop screen. */
export interface StyleSheetCounts {
  read: number;
  /** For these, common hiding classes are taken at their usual meaning, and other text that they hide may remain. */
  unread: number;
}

/** A document as text, whatever its format. */
export interface Reading {
  text: string;
  title?: string | undefined;
  metadata?: Metadata;
  styleSheets?: StyleSheetCounts;
  hidden?: { elements: number; comments: number };
  /** How many parts are kept that only a click or a script would show. */
  revealed?: number;
  /** The text is what a blank page holds behind its veil. */
  recovered?: boolean;
  /** There is next to no text. */
  sparse?: boolean;
  /** Where in the text the URL's fragment points. */
  anchor?: number | undefined;
  /** Where the page sends its reader on to. */
  refresh?: string | undefined;
  /** Whether a part that is not in `text` spells the envelope's marker. */
  tampering?: boolean;
  notes?: string[];
}

/** The fragment of a URL, as an id would spell it. */
export function fragmentOf(url: string): string {
  return URL.canParse(url) ? decode(new URL(url).hash.slice(1)) : "";
}

/** Cut, by default, to about what a browser shows of a title. */
export function shortened(text: string, most = 200): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

export const METADATA_KEYS = ["author", "published", "language", "description"] as const;
const LONGEST = { author: 200, published: 40, language: 40, description: 300 };

/** For each key, the first candidate that is a text, on one line and cut short. */
export function metadataFrom(candidates: Record<keyof Metadata, unknown[]>): Metadata {
  const metadata: Metadata = {};
  for (const key of METADATA_KEYS) {
    const value = candidates[key].find((candidate) => typeof candidate === "string" && candidate.trim());
    if (typeof value === "string")
      metadata[key] = shortened(value.slice(0, 2000).replace(/\s+/g, " ").trim(), LONGEST[key]);
  }
  return metadata;
}
