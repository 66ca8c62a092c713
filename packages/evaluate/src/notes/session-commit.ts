// Where an agent's session began, so that what it commits on a default branch without a remote is still judged.
import { join } from "node:path";
import { currentBranch, type Repository, statusOf } from "@grimoire/base";
import { PATHS } from "@grimoire/standard/internal/files";
import { readNote, writeNote } from "./notes.ts";

const NOTE = `${PATHS.hooks}/session`;
const DAY_MS = 24 * 60 * 60 * 1000;

export const noteSessionStart = (repository: Repository, commit: string | undefined): boolean =>
  writeNote(repository.root, NOTE, { commit, branch: currentBranch(repository) });

/** Undefined after a day, by when the commits since are no longer one change. */
export function sessionStart({ root }: Repository): { commit: string; branch: string } | undefined {
  const { commit, branch } = readNote(root, NOTE);
  const isRecent = Date.now() - (statusOf(join(root, NOTE))?.mtimeMs ?? 0) < DAY_MS;
  return isRecent && typeof commit === "string" && typeof branch === "string" ? { commit, branch } : undefined;
}
