import { type Holder, maskDocument, maskSecrets, type Wait } from "@grimoire/base";
import { writeText } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { wrapUntrusted } from "@grimoire/untrusted";
import type { Progress, Reading } from "../documents.ts";
import { hashOf } from "../hash.ts";
import { linksOf } from "../links.ts";
import type { Failure } from "../listing.ts";
import type { KnowledgeSource } from "../sources.ts";
import { type CatalogDocument, type CatalogSource, copyPath } from "../store.ts";

export interface SourceRequest {
  project: Project;
  source: KnowledgeSource;
  /** What the last reading gave, if its copies are all there. */
  earlier: CatalogSource | undefined;
  allowHosts: readonly string[];
  wait: Wait;
  progress: Progress;
  /** Says where to find what has been read so far, which is kept if the reading then fails. */
  keepOnFailure(documents: () => CatalogDocument[]): void;
}

/** Reads an outside source. A failure is told in our words, never in the source's. */
export type Reader = (request: SourceRequest) => Promise<Reading | Failure>;

const LONGEST_NAME = 300;

/** A name that the outside chose is shown without an envelope, so it is kept to what an address may hold. */
export function safeName(name: string, holder: Holder): string {
  const encode = (run: string) => Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&");
  const safe = maskSecrets(name, holder).replace(/[^\w.~:/?#@!$&'()*+,;=%[\]-]+/g, encode);
  return safe.length > LONGEST_NAME ? `${safe.slice(0, LONGEST_NAME)}~${hashOf(name).slice(-8)}` : safe;
}

/** An outside text as it is kept: cleaned, and with its secrets masked. */
export function copyOf(holder: Holder, name: string, raw: string): { document: CatalogDocument; text: string } {
  const original = raw.replace(/\r\n?/g, "\n");
  const { body, tampering } = wrapUntrusted(original, { source: name });
  const text = maskDocument(body, holder);
  return { text, document: { path: safeName(name, holder), hash: hashOf(original), links: linksOf(text), tampering } };
}

/** Stores an outside text in a file of its own. */
export function keepCopy(project: Project, name: string, raw: string, wasTampering = false): CatalogDocument {
  const { document, text } = copyOf(project, name, raw);
  writeText(project.root, copyPath(document), text);
  return { ...document, tampering: document.tampering || wasTampering };
}
