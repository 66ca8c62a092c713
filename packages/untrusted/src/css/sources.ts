// Which style sheets a page uses, and in what order.
import { treeOf } from "../dom/shadow.ts";
import { attribute, type Document, type Element, findAll, named, textOf } from "../dom/tree.ts";
import { mediaApplies } from "./conditions.ts";
import { parseStyleSheet, type Sheet } from "./sheet.ts";

/** A sheet, with the address against which its imports are resolved. */
export interface PlacedSheet {
  base: string;
  sheet: Sheet;
}

/** The linked and imported sheets that could be read, by the address that was asked for. */
export type Library = ReadonlyMap<string, PlacedSheet>;

/** A sheet of the page itself. A link counts as a sheet that holds one import. */
export interface Source extends PlacedSheet {
  /** The shadow root within which it applies, if any. */
  tree: Element | undefined;
}

export function sourcesOf(document: Document, base: string): Source[] {
  const owners = findAll(document, named("style", "link")).filter(applies);
  // Of the sheets that have a title, a browser takes those with the first.
  const preferred = owners.map((owner) => attribute(owner, "title")).find(Boolean);
  return owners
    .filter((owner) => (attribute(owner, "title") || preferred) === preferred)
    .map((owner) => ({ base, tree: treeOf(owner), sheet: sheetOf(owner) }));
}

/** The addresses that a sheet imports. */
export function importsOf({ sheet, base }: PlacedSheet): string[] {
  return sheet.flatMap((statement) => (statement.type === "import" ? addressOf(statement.href, base) : []));
}

export function addressOf(href: string, base: string): string {
  return (URL.parse(href, base)?.href ?? href).replace(/#.*/s, "");
}

function applies(owner: Element): boolean {
  // Pages load a sheet without waiting for it by switching it on once it has come.
  const onLoad = (name: string) =>
    new RegExp(`\\b${name}\\s*=\\s*["']([^"']*)`).exec(attribute(owner, "onload") ?? "")?.[1] ?? attribute(owner, name);
  if (!/^(?:text\/css\s*(?:;.*)?)?$/i.test(attribute(owner, "type") ?? "")) return false;
  if (owner.tagName === "link") {
    const relations = onLoad("rel")?.toLowerCase().split(/\s+/) ?? [];
    if (!relations.includes("stylesheet") || relations.includes("alternate")) return false;
    if (attribute(owner, "disabled") !== undefined || !attribute(owner, "href")?.trim()) return false;
  }
  return mediaApplies(onLoad("media") ?? "");
}

function sheetOf(owner: Element): Sheet {
  if (owner.tagName === "style") return parseStyleSheet(textOf(owner));
  return [{ type: "import", href: attribute(owner, "href") ?? "", layer: [] }];
}
