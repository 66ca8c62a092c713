import { headStamp } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import { noteName, readNote, stamp, writeNote } from "../notes/notes.ts";
import type { Site } from "./call.ts";

export interface CurrentTask {
  id: string;
  /** What its scaffold consists of. */
  files: string[];
  /** When the next claim expires, in milliseconds, which may change the answer. */
  until: number;
}

/** The current task, at a cost that does not grow with the ledger: it is read again only when it has changed. */
export async function currentTask(site: Site): Promise<CurrentTask> {
  const { root, env, now } = site;
  const asker = `${env.GRIMOIRE_TASK_ID ?? ""}-${env.GRIMOIRE_ACTOR ?? ""}`;
  const path = `${PATHS.hooks}/task${noteName(asker)}.json`;
  // Taken before the reading, so that a write in between spoils the note rather than hides behind it.
  const key = [
    asker,
    // The tasks' own files are too many to look at. They change by a command of ours, or with the commit.
    headStamp(root),
    ...[PATHS.localEvents, PATHS.evidence, PATHS.ledger, PATHS.board, PATHS.manifest, PATHS.profileMap].map((file) =>
      stamp(root, file),
    ),
  ].join();

  const { key: noted, id, files, until } = readNote(root, path);
  if (!env.CI && noted === key && typeof id === "string" && Array.isArray(files) && Number(until) > now().getTime()) {
    return { id, files: files.map(String), until: Number(until) };
  }
  const task = (await import("./task-lookup.ts")).lookUpTask(site);
  writeNote(root, path, { key, ...task });
  return task;
}
