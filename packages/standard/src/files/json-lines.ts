import { closeSync, fstatSync, openSync, readSync, truncateSync, writeSync } from "node:fs";
import { join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { errorCode, isFile, parseJson, UnreadableFile } from "@grimoire/base";
import { writeInside } from "./write.ts";

const CHUNK_BYTES = 64 * 1024;
/** A longer line is reported as invalid without being held in memory. */
const MAX_LINE_LENGTH = 4 * 1024 * 1024;

export interface JsonLine {
  line: number;
  /** Undefined when the line is torn or is not JSON. */
  value: unknown;
}

/** Streams a journal's non-blank lines. An absent journal has none. */
export function* readJsonLines(root: string, path: string): Generator<JsonLine> {
  let line = 0;
  let pending = "";
  for (const chunk of textChunks(root, path)) {
    // A lone CR ends a line too. One at the end of a chunk may be half of a CRLF.
    const lines = chunk.split(chunk.includes("\r") ? /\r?\n|\r(?!$)/ : "\n");
    if (pending.endsWith("\r") && !chunk.startsWith("\n")) lines.unshift("");
    lines[0] = pending.length > MAX_LINE_LENGTH ? pending : pending + lines[0];
    pending = lines.pop() ?? "";
    for (const raw of lines) {
      line += 1;
      const text = raw.trim();
      if (text) yield { line, value: raw.length > MAX_LINE_LENGTH ? undefined : parseJson(text) };
    }
  }
}

/** The whole values in the last `bytes` of a journal, oldest first, at a cost that does not grow with it. */
export function readLastJsonLines(root: string, path: string, bytes: number): unknown[] {
  if (!isFile(root, path)) return [];
  const descriptor = open(root, path);
  try {
    const tail = readAt(descriptor, Math.max(0, fstatSync(descriptor).size - bytes), bytes).toString();
    return tail.split("\n").flatMap((line) => parseJson(line.trim()) ?? []);
  } finally {
    closeSync(descriptor);
  }
}

/** Appends in one write, so concurrent writers need no lock. After a torn line, the new ones start afresh. */
export function appendJsonLines(root: string, path: string, values: readonly object[]): void {
  writeInside(root, path, (file) => {
    const descriptor = openSync(file, "a+");
    try {
      const { size } = fstatSync(descriptor);
      const torn = size > 0 && readAt(descriptor, size - 1, 1).toString() !== "\n";
      const lines = values.map((value) => `${JSON.stringify(value)}\n`).join("");
      const bytes = Buffer.from(torn ? `\n${lines}` : lines);
      let written = 0;
      try {
        while (written < bytes.length) written += writeSync(descriptor, bytes, written);
      } catch (error) {
        // A full disk takes half a line. That is taken back, unless someone else has appended meanwhile.
        if (written > 0 && fstatSync(descriptor).size === size + written) truncateSync(file, size);
        throw error;
      }
    } finally {
      closeSync(descriptor);
    }
  });
}

function* textChunks(root: string, path: string): Generator<string> {
  if (!isFile(root, path)) return;
  const descriptor = open(root, path);
  try {
    const decoder = new StringDecoder();
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      yield decoder.write(buffer.subarray(0, size));
    }
    yield `${decoder.end()}\n`;
  } finally {
    closeSync(descriptor);
  }
}

function open(root: string, path: string): number {
  try {
    return openSync(join(root, path), "r");
  } catch (error) {
    throw new UnreadableFile(path, 1, `The file cannot be read (${errorCode(error)}).`);
  }
}

function readAt(descriptor: number, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
}
