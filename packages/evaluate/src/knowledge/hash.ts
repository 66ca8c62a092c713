import { createHash } from "node:crypto";

export const hashOf = (text: string): string => `sha256:${createHash("sha256").update(text).digest("hex")}`;

export const hexOf = (hash: string): string => hash.slice("sha256:".length);

/** One hash for a set of documents, whatever their order. */
export const digestOf = (documents: readonly { path: string; hash: string }[]): string =>
  hashOf(
    documents
      .map(({ path, hash }) => `${path}\0${hash}\n`)
      .sort()
      .join(""),
  );
