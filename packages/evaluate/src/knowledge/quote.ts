import { wrapUntrusted } from "@grimoire/untrusted";
import type { Member } from "./corpus.ts";
import type { DocumentText } from "./documents.ts";
import { isUntrusted } from "./sources.ts";

/** A passage as it may be shown: the text of an untrusted source never leaves its envelope. */
export const quote = ({ source, path }: Member, text: string): string =>
  isUntrusted(source) ? wrapUntrusted(text, { source: path }).render() : text;

/** How far a document may be believed. */
export const provenanceOf = ({ source, tampering, stale }: Member, document: DocumentText) => ({
  hash: document.hash,
  trust: source.trust.level,
  source_of_truth: source.trust.source_of_truth,
  untrusted: isUntrusted(source),
  tampering: tampering || document.tampering,
  stale,
});
