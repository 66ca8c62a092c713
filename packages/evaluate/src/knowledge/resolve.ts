import { posix } from "node:path";
import { resolveInside, statusOf } from "@grimoire/base";
import { fold } from "@grimoire/standard/internal/files";
import { WIKI } from "./links.ts";
import type { KnowledgeSource } from "./sources.ts";

export interface Page {
  id: string;
  source: KnowledgeSource;
  path: string;
}

const ADDRESS = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
/** What a documentation site serves for a link without an ending. */
const ENDINGS = ["", ".md", ".mdx", "/README.md", "/index.md"];

/** Finds the page that a link leads to. `broken` is a link to a file of the project that does not exist. */
export function linkResolver(root: string, pages: readonly Page[]) {
  const byKey = new Map<string, Page>();
  const add = (key: string, page: Page) => byKey.has(key) || byKey.set(key, page);
  const treeOf = ({ source }: Page) => (source.reach === "local" ? "" : source.id);
  const wikiName = (name: string) => `${WIKI}${fold(posix.basename(name).replace(/\.\w+$/, ""))}`;
  for (const page of pages) {
    add(`${page.source.id}\0${page.path}`, page);
    add(`${page.source.id}\0${wikiName(page.path)}`, page);
    if (page.source.reach === "local") add(`\0${page.path}`, page);
    else if (ADDRESS.test(page.path)) add(addressOf(page.path) ?? page.path, page);
  }

  return (from: Page, target: string): Page | "broken" | undefined => {
    if (target.startsWith(WIKI)) return byKey.get(`${from.source.id}\0${wikiName(target.slice(WIKI.length))}`);
    if (ADDRESS.test(from.path)) return byKey.get(addressOf(target, from.path) ?? "");
    if (ADDRESS.test(target)) return byKey.get(addressOf(target) ?? "");

    const written = target.replace(/\?.*/, "");
    const plain = from.source.reach === "local" ? decoded(written) : written;
    const path = posix.join(plain.startsWith("/") ? "." : posix.dirname(from.path), plain);
    const candidates = [path, ...ENDINGS.map((ending) => posix.normalize(path.replace(/\.html$|\/$/, "") + ending))];
    for (const tree of [from.source.id, treeOf(from)]) {
      const found = candidates.find((candidate) => byKey.has(`${tree}\0${candidate}`));
      if (found !== undefined) return byKey.get(`${tree}\0${found}`);
    }
    const isAbsent = (candidate: string) => {
      const file = resolveInside(root, candidate);
      return file !== undefined && statusOf(file) === undefined;
    };
    return from.source.reach === "local" && candidates.every(isAbsent) ? "broken" : undefined;
  };
}

function addressOf(target: string, base?: string): string | undefined {
  return URL.canParse(target, base) ? new URL(target, base).href.replace(/\/?(?:#.*)?$/, "") : undefined;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
