import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ErrorCode } from "../errors/catalogue.ts";
import { errorCode, GrimoireError } from "../errors/error.ts";
import { statusOf } from "./paths.ts";

const MEGABYTE = 1024 * 1024;
const MAX_FILE_BYTES = 8 * MEGABYTE;

/** A file that exists and cannot be understood. Checks turn it into a finding; commands that need the file stop. */
export class UnreadableFile extends GrimoireError {
  constructor(
    readonly path: string,
    readonly line: number,
    readonly reason: string,
  ) {
    super(
      "invalid_file" satisfies ErrorCode,
      `${path}:${line}: ${reason}`,
      `Correct ${path} at line ${line}, or restore it from git.`,
    );
  }

  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof GrimoireError && value.code === "invalid_file" && "reason" in value;
  }
}

/** The file's text with LF line endings, or undefined when there is no such file. */
export function readText(root: string, path: string, limit = MAX_FILE_BYTES): string | undefined {
  return readTextAsSaved(root, path, limit)?.replace(/\r\n?/g, "\n");
}

export function readTextAsSaved(root: string, path: string, limit = MAX_FILE_BYTES): string | undefined {
  const file = resolve(root, path);
  const status = statusOf(file);
  if (!status?.isFile()) return undefined;
  if (status.size > limit) throw new UnreadableFile(path, 1, `The file is past the limit of ${limit / MEGABYTE} MB.`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    throw new UnreadableFile(path, 1, `The file cannot be read (${errorCode(error)}).`);
  }
  return decode(bytes, path);
}

export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}

export function decode(bytes: Uint8Array, path: string): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const line = lineAt(lossy, lossy.indexOf("\uFFFD"));
    throw new UnreadableFile(path, line, "The text is not UTF-8 (Windows-1252, perhaps). Save the file as UTF-8.");
  }
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

export function refuseConflictMarkers(text: string, path: string): void {
  const marker = /^(?:<{7}|>{7})(?: |$)/m.exec(text);
  if (marker) throw new UnreadableFile(path, lineAt(text, marker.index), "The file has an unresolved merge conflict.");
}

/** Hands back an unreadable file instead of throwing it, for callers that report it and go on. */
export function attempt<T>(read: () => T): T | UnreadableFile {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnreadableFile) return error;
    throw error;
  }
}

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

const NAMED = 5;

/** The first few names, and how many more there are. */
export const someOf = (names: readonly string[]): string =>
  names.slice(0, NAMED).join(", ") + (names.length > NAMED ? ` and ${names.length - NAMED} more` : "");
