import { existsSync } from "node:fs";
import { join } from "node:path";
import { git } from "../git.ts";
import { changeTimeAt, idOfGitEntry, SUBMODULE } from "./content-id.ts";
import { EXCLUDED_NAMES } from "./counted.ts";
import type { Listing, Scope } from "./listing.ts";
import { decodePaths, encodePaths, splitListing } from "./path-bytes.ts";

/** Overrides the settings that let git skip a look at a file. */
const WATCHFUL = ["core.trustctime=true", "core.checkStat=default", "core.fsmonitor=false"].flatMap((s) => ["-c", s]);
const SHA1_LENGTH = 40;
const UNTRACKED = ["--others", "--exclude-standard", ...EXCLUDED_NAMES.map((name) => `--exclude=${name}`)];

/** Tag, mode, object id, path, then the recorded times. Git does not promise those: without them a file is read. */
const INDEX_ENTRY =
  /(\S) (\d{6}) ([0-9a-f]+) \d\t([^\0]+)\0(?: {2}ctime: ((\d+):\d+)\n {2}mtime: (\d+).*\n)?(?: {2}.*\n)*/g;

/** Undefined where git cannot speak for the folder: no git, no repository, or an outer one that ignores it. */
export async function listWithGit(scope: Scope): Promise<Listing | undefined> {
  const { folder, env, thorough, counts } = scope;
  const ask = (...args: string[]) => git(folder, [...WATCHFUL, ...args], { env });
  const isTop = existsSync(join(folder, ".git"));
  const locate = () => ask("rev-parse", "--show-object-format", "--show-prefix");
  const [differing, index, located, ignored] = await Promise.all([
    ask("ls-files", "-z", ...UNTRACKED, ...(thorough ? [] : ["--modified"])),
    ask("ls-files", "-z", "--stage", "-v", ...(thorough ? [] : ["--debug"])).then(
      (out) => out && readIndex(out, scope),
    ),
    isTop ? undefined : locate(),
    isTop ? undefined : ask("check-ignore", "--no-index", "."),
  ]);
  if (!differing || !index || ignored) return undefined;

  const { indexed, suspects, skipped } = index;
  for (const path of splitListing(differing)) {
    // A repository inside this one is listed as one entry, with a final slash.
    if (counts(path)) suspects.add(path.replace(/\/$/, ""));
  }
  if (indexed.size + suspects.size === 0) return undefined;

  // A sparse checkout leaves files out and changes no content. Anywhere else, a flagged file that is gone was deleted.
  const absent = skipped.filter((path) => !existsSync(encodePaths(join(folder, path))));
  if (absent.length > 0 && String(await ask("config", "--bool", "core.sparseCheckout")).trim() === "true") {
    for (const path of absent) suspects.delete(path);
  }

  // At the top of a repository, the length of an id tells all that git would, and saves a process.
  if (isTop && index.idLength > 0) {
    return { indexed, suspects, repository: { prefix: "", format: index.idLength > SHA1_LENGTH ? "sha256" : "sha1" } };
  }
  const location = located ?? (await locate());
  if (!location) return undefined;
  const place = decodePaths(location);
  const prefix = place.slice(place.indexOf("\n") + 1, -1);
  return { indexed, suspects, repository: { prefix, format: place.startsWith("sha256") ? "sha256" : "sha1" } };
}

function readIndex(output: Buffer, { folder, counts }: Scope) {
  const indexed = new Map<string, string>();
  const suspects = new Set<string>();
  const skipped: string[] = [];
  let idLength = 0;
  for (const entry of decodePaths(output).matchAll(INDEX_ENTRY)) {
    const [, tag, mode = "", objectId = "", path = "", changeTime, changedSecond, modifiedSecond] = entry;
    idLength = objectId.length;
    if (!counts(path)) continue;
    const id = idOfGitEntry(mode, objectId);
    indexed.set(path, id);
    if (tag === "S" || tag === "s") skipped.push(path);

    // Git compares whole seconds, and guards against an edit in the second of indexing by the mtime alone. That
    // guard misses a file whose mtime was set back, so for those we compare the change time to the nanosecond.
    const vouched =
      changeTime !== undefined &&
      (changedSecond === modifiedSecond || changeTime === changeTimeAt(encodePaths(`${folder}/${path}`)));
    if (tag !== "H" || !vouched || id.startsWith(SUBMODULE)) suspects.add(path);
  }
  return { indexed, suspects, skipped, idLength };
}
