// A file name is bytes. Those that are not UTF-8 are kept as lone surrogates, so that such a file still counts.
import { isUtf8 } from "node:buffer";
import { readdirSync } from "node:fs";

const ESCAPE_BASE = 0xdc00;
const ESCAPED = /([\udc80-\udcff])/u;

export function decodePaths(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(/[\x80-\xff]+/g, (text) => {
    const run = Buffer.from(text, "latin1");
    return isUtf8(run) ? run.toString() : String.fromCharCode(...Array.from(run, (byte) => ESCAPE_BASE + byte));
  });
}

export function encodePaths(text: string): Buffer {
  if (!ESCAPED.test(text)) return Buffer.from(text);
  const parts = text.split(ESCAPED);
  return Buffer.concat(
    parts.map((part, at) => (at % 2 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part))),
  );
}

export const namesIn = (folder: string): string[] => readdirSync(encodePaths(folder), "buffer").map(decodePaths);

/** The records of a `-z` listing. */
export function splitListing(listing: Buffer): string[] {
  return decodePaths(listing).split("\0").slice(0, -1);
}

/** The path as git reads it on a line of its own, whatever it holds. */
export function quotePath(path: string): string {
  const octal = (character: string) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`;
  return `"${encodePaths(path)
    .toString("latin1")
    .replace(/[^ -~]|["\\]/g, octal)}"`;
}
