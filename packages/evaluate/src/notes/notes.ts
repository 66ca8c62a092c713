import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fieldsOf, GrimoireError, parseJson, statusOf } from "@grimoire/base";
import { writeText } from "@grimoire/standard/internal/files";

/** What one command or hook left for the next. A note is disposable, so one that cannot be read is simply empty. */
export function readNote(root: string, path: string): Record<string, unknown> {
  try {
    return fieldsOf(parseJson(readFileSync(join(root, path), "utf8")));
  } catch {
    return {};
  }
}

/** False when the note could not be kept, as in a read-only checkout. */
export function writeNote(root: string, path: string, note: object): boolean {
  try {
    writeText(root, path, JSON.stringify(note));
    return true;
  } catch (error) {
    if (error instanceof GrimoireError) return false;
    throw error;
  }
}

/** Any text as a safe file name. */
export const noteName = (text: string): string => text.replace(/[^\w-]/g, "_").slice(-160);

/** Changes whenever the file does, so that a note can say what it was computed from. */
export function stamp(root: string, path: string): string {
  const status = statusOf(join(root, path));
  return status ? `${status.size}:${status.mtimeMs}:${status.ctimeMs}` : "absent";
}
