import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { attempt, parseJson, readText, resolveInside, statusOf } from "@grimoire/base";
import { PATHS, writeText } from "@grimoire/standard/internal/files";
import { isKnowledgeCatalog, type KnowledgeCatalog } from "../generated/records.ts";
import { hashOf, hexOf } from "./hash.ts";
import type { KnowledgeSource } from "./sources.ts";

export type CatalogSource = KnowledgeCatalog["sources"][number];
export type CatalogDocument = CatalogSource["documents"][number];

/** All of it is disposable. Shards and copies are named by their content, so only the catalog is ever replaced. */
const STORE = `${PATHS.runs}/knowledge`;
const CATALOG = `${STORE}/catalog.json`;
const MAX_STORED_BYTES = 256 * 1024 * 1024;
/** An index run that is still under way may have written files that no catalog names yet. */
const GRACE_MS = 60 * 60 * 1000;

export const shardPath = (name: string): string => `${STORE}/shards/${name}`;
/** The file that holds a document's copy, alone or packed with others. */
export const copyPath = ({ hash, packed }: Pick<CatalogDocument, "hash" | "packed">): string =>
  `${STORE}/copies/${packed ? packed.slice(0, packed.indexOf(":")) : hexOf(hash)}.txt`;

export const isStored = (root: string, path: string): boolean =>
  resolveInside(root, path)?.startsWith(resolveInside(root, STORE) ?? "\0") === true;

/** Undefined for a file that is gone or damaged, or that a link puts outside the project. */
export function readStored(root: string, path: string): string | undefined {
  const text = isStored(root, path) ? attempt(() => readText(root, path, MAX_STORED_BYTES)) : undefined;
  return typeof text === "string" ? text : undefined;
}

export function readCatalog(root: string): KnowledgeCatalog {
  const catalog = parseJson(readStored(root, CATALOG) ?? "");
  return isKnowledgeCatalog(catalog) ? catalog : { version: 1, shards: [], sources: [] };
}

/** Undefined for a source that is its locator and no more. */
export function selectionOf({ selection }: KnowledgeSource): string | undefined {
  const chosen = JSON.stringify(selection);
  return chosen === "{}" ? undefined : hashOf(chosen);
}

export const originOf = (source: KnowledgeSource): string =>
  hashOf(`${source.type}\0${source.locator}${selectionOf(source) ?? ""}`);

/** What the catalog holds of a source, unless the source has been pointed elsewhere since. */
export const cataloguedAs = (catalog: KnowledgeCatalog, source: KnowledgeSource): CatalogSource | undefined =>
  catalog.sources.find(({ id, origin }) => id === source.id && origin === originOf(source));

/** Replaces the catalog, then removes the shards and copies that it no longer names. */
export function saveCatalog(root: string, catalog: KnowledgeCatalog, earlier: KnowledgeCatalog): void {
  writeText(root, CATALOG, JSON.stringify(catalog));
  const [kept, superseded] = [filesOf(catalog), filesOf(earlier)];
  for (const folder of [`${STORE}/shards`, `${STORE}/copies`]) {
    const real = join(root, folder);
    if (resolveInside(root, folder) !== real || !statusOf(real)?.isDirectory()) continue;
    for (const name of readdirSync(real).filter((name) => !kept.has(`${folder}/${name}`))) {
      const isOld = (statusOf(join(real, name))?.mtimeMs ?? 0) < Date.now() - GRACE_MS;
      if (isOld || superseded.has(`${folder}/${name}`)) rmSync(join(real, name), { force: true, recursive: true });
    }
  }
}

const filesOf = ({ shards, sources }: KnowledgeCatalog): Set<string> =>
  new Set([...shards.map(shardPath), ...sources.flatMap((source) => [...copiesOf(source)])]);

export function copiesOf({ documents }: CatalogSource): Set<string> {
  const paths = new Set<string>();
  for (const document of documents) if (!document.stamp) paths.add(copyPath(document));
  return paths;
}
