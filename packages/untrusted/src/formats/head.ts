// What a page says of itself.
import { type Genre, genreOf } from "../content/genre.ts";
import { attribute, type Document, type Element, findAll, findFirst, named, textOf } from "../dom/tree.ts";
import { collapse } from "../writer/syntax.ts";
import { metadataOf } from "./metadata.ts";
import { type Metadata, shortened } from "./reading.ts";

export interface Head {
  base: string;
  refresh: string | undefined;
  title: string;
  site: string;
  genre: Genre;
  metadata: Metadata;
}

/** A page that waits longer than this is meant to be read first. */
const LONGEST_REFRESH_S = 5;
const REFRESH = /^\s*(\d+)[\d.]*\s*[;,\s]\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*))/is;

export function headOf(document: Document, url: string): Head {
  const [base, home, title] = [baseOf(document, url), homeOf(document, url), titleOf(document)];
  return {
    base,
    refresh: refreshOf(document, url, base),
    title: shortened(title),
    site: home?.hostname ?? "",
    genre: genreOf(document, home?.href ?? "", title.slice(-100)),
    metadata: metadataOf(document),
  };
}

function baseOf(document: Document, url: string): string {
  const [href] = findAll(document, named("base")).flatMap((base) => attribute(base, "href") ?? []);
  return href !== undefined && URL.canParse(href, url) ? new URL(href, url).href : url;
}

/** A copy of a page, on a mirror or in an archive, still names its home. */
function homeOf(document: Document, url: string): URL | null {
  const canonical = findFirst(document, (element) => attribute(element, "rel") === "canonical");
  return URL.parse((canonical && attribute(canonical, "href")) ?? "", url);
}

function titleOf(document: Document): string {
  const title = findFirst(document, (element) => element.tagName === "title" && element.namespaceURI.endsWith("xhtml"));
  return title ? collapse(textOf(title)).trim() : "";
}

/** The address to which `<meta http-equiv="refresh">` leads at once, unless it only reloads the page. */
function refreshOf(document: Document, url: string, base: string): string | undefined {
  const meta = findFirst(document, isRefresh);
  const [, seconds, ...spellings] = REFRESH.exec((meta && attribute(meta, "content")?.slice(0, 4096)) ?? "") ?? [];
  const target = spellings.join("").trim();
  if (!target || Number(seconds) > LONGEST_REFRESH_S) return undefined;
  const href = URL.parse(target, base)?.href ?? "";
  return /^https?:/.test(href) && href.split("#")[0] !== url.split("#")[0] ? href : undefined;
}

function isRefresh(element: Element): boolean {
  return element.tagName === "meta" && attribute(element, "http-equiv")?.toLowerCase() === "refresh";
}
