// What a command may delete or replace: what git holds, and what we wrote ourselves. Anything else would be lost.

import { join } from "node:path";
import { attempt, fieldsOf, gitFiles, parseJson, type Repository, readText, statusOf } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { looseDigest } from "../files/storage.ts";
import { writeJson } from "../files/write.ts";
import { isUnedited } from "./generation.ts";

/** The digests of what enrolment wrote in this clone. Unlike the generation record, it lets `up` refresh nothing. */
const WRITTEN = `${PATHS.runs}/written.json`;

function textAt(root: string, path: string): string | undefined {
  const text = attempt(() => readText(root, path));
  return typeof text === "string" ? text : undefined;
}

const writtenDigests = (root: string) => fieldsOf(parseJson(textAt(root, WRITTEN) ?? ""));

function holdsOnlyOurWords(root: string, path: string): boolean {
  if (!statusOf(join(root, path))) return true;
  const text = textAt(root, path);
  return text !== undefined && (writtenDigests(root)[path] === looseDigest(text) || isUnedited(root, path));
}

/** Call it before writing to `paths`, and its result after. A file that nobody had edited then still counts as ours. */
export function aboutToWrite(root: string, paths: readonly string[]): () => void {
  const ours = paths.filter((path) => holdsOnlyOurWords(root, path));
  return () => {
    const digests = ours.map((path) => [path, looseDigest(textAt(root, path) ?? "")]);
    if (digests.length > 0) writeJson(root, WRITTEN, { ...writtenDigests(root), ...Object.fromEntries(digests) });
  };
}

/** Those of the files that differ from the last commit, or that it lacks. */
export async function uncommittedAmong(repository: Repository, paths: readonly string[]): Promise<string[]> {
  const present = paths.filter((path) => statusOf(join(repository.root, path)));
  const committed = await gitFiles(repository, "HEAD", present);
  return present.filter((path) => !committed.has(path) || committed.get(path) !== textAt(repository.root, path));
}

/** Those of the files in which someone has written what git does not hold. */
export const unsavedAmong = async (repository: Repository, paths: readonly string[]): Promise<string[]> =>
  (await uncommittedAmong(repository, paths)).filter((path) => !holdsOnlyOurWords(repository.root, path));
