// What a page tells search engines of its author, date, language and subject.
import { attribute, type Document, type Element, findAll, findFirst, named, textOf } from "../dom/tree.ts";
import { isRecord } from "../record.ts";
import { type Metadata, metadataFrom } from "./reading.ts";

const LONGEST_JSON = 500_000;

export function metadataOf(document: Document): Metadata {
  const elements = findAll(
    document,
    (element) => named("html", "meta", "script")(element) || !!attribute(element, "itemprop"),
  );
  const tags = elements.filter(named("meta"));
  const meta = (...names: string[]) =>
    names.map((name) => tags.filter((tag) => nameOf(tag) === name).map((tag) => attribute(tag, "content") ?? ""));
  const first = (...names: string[]) => meta(...names).flat();
  const item = (property: string) =>
    microdataOf(elements.find((element) => attribute(element, "itemprop") === property));
  const works = elements.flatMap(linkedDataOf).filter((node) => node.datePublished || node.author);
  const [html] = elements;

  return metadataFrom({
    author: [
      ...works.map(({ author }) => joined([author].flat().map((one) => (isRecord(one) ? one.name : one)))),
      ...meta("author", "citation_author", "dc.creator", "article:author").map(joined),
      item("author"),
    ],
    published: [
      ...works.map(({ datePublished }) => datePublished),
      ...first("article:published_time", "citation_publication_date", "citation_date", "dc.date", "date"),
      item("datePublished"),
    ],
    language: [html && attribute(html, "lang"), ...first("content-language", "dc.language", "og:locale")],
    description: [...first("description", "og:description"), ...works.map(({ description }) => description)],
  });
}

function nameOf(meta: Element): string | undefined {
  return (attribute(meta, "name") ?? attribute(meta, "property") ?? attribute(meta, "http-equiv"))?.toLowerCase();
}

/** Open Graph gives the address of an author's page, which is not a name. */
function joined(names: unknown[]): string {
  return [...new Set(names.filter((name) => typeof name === "string" && name && !/^https?:/.test(name)))].join(", ");
}

function microdataOf(element: Element | undefined): string | undefined {
  const holder = element && (findFirst(element, (inner) => attribute(inner, "itemprop") === "name") ?? element);
  return holder && (attribute(holder, "content") ?? attribute(holder, "datetime") ?? textOf(holder));
}

/** The top nodes of a block of JSON-LD, with an author that is only a reference replaced by what it names. */
function linkedDataOf(script: Element): Record<string, unknown>[] {
  const json = attribute(script, "type") === "application/ld+json" ? textOf(script) : "";
  if (!json || json.length > LONGEST_JSON) return [];
  try {
    const tops = [JSON.parse(json) as unknown].flat().filter(isRecord);
    const nodes = tops.flatMap((top) => [top, top["@graph"], top.mainEntity].flat()).filter(isRecord);
    const byId = new Map(nodes.map((node) => [node["@id"], node]));
    const resolved = (one: unknown) => (isRecord(one) && !one.name && one["@id"] ? byId.get(one["@id"]) : one);
    return nodes.map((node) => ({ ...node, author: node.author && [node.author].flat().map(resolved) }));
  } catch {
    return [];
  }
}
