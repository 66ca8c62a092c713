import { attempt, maskDocument, maskSecrets, readText, UnreadableFile } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";
import { wrapUntrusted } from "@grimoire/untrusted";
import { MAX_DOCUMENT_BYTES } from "./admission.ts";
import { hashOf } from "./hash.ts";
import { linksOf } from "./links.ts";
import { type Failure, listDocuments, type Skipped } from "./listing.ts";
import { readPacked } from "./packs.ts";
import { isUntrusted, type KnowledgeSource } from "./sources.ts";
import { type CatalogDocument, copyPath, readStored } from "./store.ts";

export interface Reading {
  documents: CatalogDocument[];
  skipped: Skipped[];
  revision?: string;
}

export type Progress = (done: number, total: number) => void;

/** Enough to find a document's text: a local one by its path, an outside one by the hash that names its copy. */
export interface DocumentRef {
  source: KnowledgeSource;
  path: string;
  hash?: string | undefined;
  packed?: string | undefined;
}

export interface DocumentText {
  hash: string;
  /** With secrets masked, line for line. */
  text: string;
  /** Before masking. The copy of an outside document never held its secrets. */
  original: string | undefined;
  tampering: boolean;
}

export function readLocal(root: string, path: string): string | Failure {
  const text = attempt(() => readText(root, path, MAX_DOCUMENT_BYTES));
  if (text instanceof UnreadableFile) return { failure: text.reason };
  if (text === undefined) return { failure: "It is gone." };
  return text.includes("\0") ? { failure: "It is not text." } : text;
}

export function readDocument(project: Project, { source, path, hash, packed }: DocumentRef): DocumentText | Failure {
  const { root } = project;
  if (source.reach === "outside") {
    const text = packed ? readPacked(root, packed) : hash && readStored(root, copyPath({ hash }));
    if (!hash || text === undefined) return { failure: "Its copy is gone: run knowledge index." };
    return { hash, text, original: undefined, tampering: false };
  }
  const original = readLocal(root, path);
  if (typeof original !== "string") return original;
  const { body, tampering } = isUntrusted(source)
    ? wrapUntrusted(original, { source: path })
    : { body: original, tampering: false };
  return { hash: hashOf(original), text: maskDocument(body, project), original, tampering };
}

/** Hashes a local source. A document of `known` whose file has not been touched is not read again. */
export async function scanLocal(
  tree: Pick<Project, "root" | "env">,
  locator: string,
  known: readonly CatalogDocument[] = [],
  progress?: Progress,
): Promise<Reading | Failure> {
  const listing = await listDocuments(tree, locator);
  if ("failure" in listing) return listing;
  const { files, skipped } = listing;
  const earlier = new Map(known.map((document) => [document.path, document]));

  const documents = files.flatMap(({ path, stamp }, index) => {
    progress?.(index + 1, files.length);
    const before = earlier.get(path);
    if (before?.stamp === stamp) return before;
    const text = readLocal(tree.root, path);
    if (typeof text === "string") {
      const links = linksOf(text);
      return {
        path,
        hash: hashOf(text),
        stamp,
        links: links.length > 0 ? maskSecrets(links.join("\n"), tree).split("\n") : [],
      };
    }
    skipped.push({ path, reason: text.failure });
    return [];
  });
  return { documents, skipped };
}
