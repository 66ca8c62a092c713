// Where an agent's session began, so that what it commits on a default branch without a remote is still judged.
import { join } from "node:path";
import { currentBranch, headText, type Repository, statusOf } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import { readNote, writeNote } from "./notes.ts";

const NOTE = `${PATHS.hooks}/session`;
const DAY_MS = 24 * 60 * 60 * 1000;

export const noteSessionStart = (repository: Repository, commit: string | undefined): boolean =>
  writeNote(repository.root, NOTE, { commit, head: headText(repository.root) });

/** Undefined after a day, by when the commits since are no longer one change. */
export function sessionStart(repository: Repository): { commit: string; branch: string | undefined } | undefined {
  const { root } = repository;
  const { commit, head } = readNote(root, NOTE);
  const isRecent = Date.now() - (statusOf(join(root, NOTE))?.mtimeMs ?? 0) < DAY_MS;
  if (!isRecent || typeof commit !== "string") return undefined;
  // Only git can read HEAD in a reftable, and a hook does not wait for that.
  return { commit, branch: typeof head === "string" ? /refs\/heads\/(.+)/.exec(head)?.[1] : currentBranch(repository) };
}
