// A file is written as a draft and renamed. Drafts are kept where git does not look, since a kill leaves one behind.
import { readdirSync, renameSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, resolveInside, statusOf } from "@grimoire/base";
import { PATHS } from "./layout.ts";

const DRAFT = /^\.grimoire-draft-\d+-\w+$/;
/** No write that is still under way leaves its draft untouched for this long. */
const ABANDONED_MS = 5000;
const BUSY_TRIES = 20;
const BUSY_WAIT_MS = 25;

export function replaceFile(root: string, file: string, text: string): void {
  const runs = resolveInside(root, PATHS.runs);
  try {
    replaceFrom(runs && statusOf(runs) ? runs : dirname(file), file, text);
  } catch (error) {
    // The two folders are on different mounts, or only the file's may be written.
    if (!["EXDEV", "EACCES", "EROFS"].includes(errorCode(error) ?? "")) throw error;
    replaceFrom(dirname(file), file, text);
  }
}

function replaceFrom(folder: string, file: string, text: string): void {
  const draft = join(folder, `.grimoire-draft-${process.pid}-${Math.random().toString(36).slice(2)}`);
  try {
    writeFileSync(draft, text, { mode: statusOf(file)?.mode, flag: "wx" });
    if (renamedOver(draft, file)) return;
    writeFileSync(file, text, { flag: "r+" });
    truncateSync(file, Buffer.byteLength(text));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Windows renames nothing over an open file. A scanner soon lets go of it; false when its reader does not. */
function renamedOver(draft: string, file: string): boolean {
  for (let tries = 0; tries < BUSY_TRIES; tries += 1) {
    try {
      renameSync(draft, file);
      return true;
    } catch (error) {
      if (process.platform !== "win32" || !["EPERM", "EBUSY"].includes(errorCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_WAIT_MS);
    }
  }
  return false;
}

/** Removes the drafts of commands that were killed. */
export function sweepDrafts(runs: string): void {
  for (const name of readdirSync(runs).filter((name) => DRAFT.test(name))) {
    const draft = join(runs, name);
    if ((statusOf(draft)?.mtimeMs ?? Infinity) < Date.now() - ABANDONED_MS) rmSync(draft, { force: true });
  }
}
