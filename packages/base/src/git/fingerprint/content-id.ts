import { createHash } from "node:crypto";
import { closeSync, lstatSync, openSync, readlinkSync, readSync } from "node:fs";

export type ObjectFormat = "sha1" | "sha256";

/** What is at a path now. `fixed` is an id that no git filter applies to. */
export type Content =
  | { kind: "file"; id: string; size: number; executable: boolean }
  | { kind: "fixed"; id: string }
  | { kind: "folder" | "absent" };

export const LINK = "link:";
export const SUBMODULE = "submodule:";
export const EXECUTABLE = "executable:";

const chunk = Buffer.allocUnsafeSlow(256 * 1024);

/** A file's content id is its git blob id, marked when the file is executable. */
export function idOfGitEntry(mode: string, objectId: string): string {
  if (mode === "100755") return EXECUTABLE + objectId;
  if (mode === "120000") return LINK + objectId;
  return mode === "160000" ? SUBMODULE + objectId : objectId;
}

export const plainId = (id: string): string => (id.startsWith(EXECUTABLE) ? id.slice(EXECUTABLE.length) : id);

export function contentAt(path: Buffer, format: ObjectFormat): Content {
  const stats = statsAt(path);
  if (stats?.isDirectory()) return { kind: "folder" };
  if (!stats || !(stats.isFile() || stats.isSymbolicLink())) return { kind: "absent" };
  try {
    const { size, mode } = stats;
    if (stats.isFile()) return { kind: "file", id: hashFile(path, size, format), size, executable: (mode & 0o100) > 0 };
    const target = readlinkSync(path, "buffer");
    return { kind: "fixed", id: LINK + blobHash(target.length, format).update(target).digest("hex") };
  } catch {
    // No write leaves the change time as it was, so an edit of a file that we may not read still shows.
    return { kind: "fixed", id: `unreadable:${stats.size}:${stats.ctimeMs}` };
  }
}

/** The inode's change time, written as `git ls-files --debug` writes it. */
export function changeTimeAt(path: Buffer): string | undefined {
  try {
    const { ctimeNs } = lstatSync(path, { bigint: true });
    return `${ctimeNs / 1_000_000_000n}:${ctimeNs % 1_000_000_000n}`;
  } catch {
    return undefined;
  }
}

function statsAt(path: Buffer) {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

function blobHash(size: number, format: ObjectFormat) {
  return createHash(format).update(`blob ${size}\0`);
}

function hashFile(path: Buffer, size: number, format: ObjectFormat): string {
  const hash = blobHash(size, format);
  const file = openSync(path, "r");
  try {
    for (let left = size; left > 0; ) {
      const read = readSync(file, chunk);
      if (read === 0) break;
      hash.update(chunk.subarray(0, read));
      left -= read;
    }
  } finally {
    closeSync(file);
  }
  return hash.digest("hex");
}
