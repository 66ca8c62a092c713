import { isUtf8 } from "node:buffer";
import { MAX_DOCUMENT_BYTES, TOO_LARGE } from "../admission.ts";
import type { Reading } from "../documents.ts";
import type { Failure } from "../listing.ts";
import { packer } from "../packs.ts";
import { copyOf, type SourceRequest, safeName } from "./reader.ts";

export const MOST_RECORDS = 250_000;

/** A row of a table, or a point of a collection. */
export interface StoredRecord {
  id: unknown;
  text: unknown;
}

/** Keeps each record as a document named by its id. `noText` is the failure when there are records and none has a text. */
export async function keepRecords(
  { project, earlier, progress, keepOnFailure }: SourceRequest,
  pages: AsyncIterable<StoredRecord[]>,
  noText: string,
): Promise<Reading | Failure> {
  const skipped: Reading["skipped"] = [];
  const pack = packer(project.root, earlier?.documents);
  keepOnFailure(() => pack.finish());
  const ids = new Set<string>();
  let count = 0;
  for await (const page of pages) {
    for (const record of page) {
      count += 1;
      if (count > MOST_RECORDS) return { failure: `It has more than ${MOST_RECORDS} records: narrow what it reads.` };
      progress(count, 0);
      const [id, text] = [textOf(record.id), textOf(record.text)];
      const reason = refusalOf(id, text, ids);
      if (reason) skipped.push({ path: safeName(id || `#${count}`, project), reason });
      else {
        const copy = copyOf(project, id, text);
        ids.add(id);
        pack.add(copy.document, copy.text);
      }
    }
  }
  return count > 0 && skipped.filter(({ reason }) => reason === NO_TEXT).length === count
    ? { failure: noText }
    : { documents: pack.finish(), skipped };
}

const NO_TEXT = "It has no text.";

function refusalOf(id: string, text: string, taken: ReadonlySet<string>): string | undefined {
  if (!text.trim() || text.includes("\0")) return NO_TEXT;
  if (!id) return "It has no id.";
  if (taken.has(id)) return "An earlier record has its id.";
  return Buffer.byteLength(text) > MAX_DOCUMENT_BYTES ? TOO_LARGE : undefined;
}

function textOf(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (value instanceof Uint8Array) return isUtf8(value) ? Buffer.from(value).toString() : "";
  if (value instanceof Date) return value.toJSON() ?? "";
  return typeof value === "object" ? JSON.stringify(value, null, 1) : `${value}`;
}
