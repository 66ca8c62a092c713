// Dependencies and some builds are kept between runs. A kept copy is taken and put back by renaming its folder, so it has
// one user at a time with no lock, and a run that is killed only loses it.
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { readdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { statusOf } from "@grimoire/base";
import { isOurs } from "../folder.ts";
import type { Site } from "../site.ts";
import { type Ledger, type Mirror, type Plan, prune } from "./mirror.ts";

/** Fewer are copied again in less time than is worth the room. */
const FEWEST_FILES = 1000;
const MOST_BYTES = 4 * 2 ** 30;
const MOST_AGE_MS = 7 * 24 * 60 * 60 * 1000;
const LEDGER = "ledger.json";

const shelfOf = ({ folder }: Site): string => join(dirname(folder), `grimoire-kept-${process.getuid?.() ?? "copies"}`);
const nameOf = ({ top }: Site): string => createHash("sha256").update(top).digest("hex").slice(0, 16);

/** What is on the shelf, the latest first. A name is the checkout's hash and the size. */
function keptOn(shelf: string) {
  const kept = readdirSync(shelf).map((name) => ({
    path: join(shelf, name),
    owner: name.split("-")[0],
    bytes: Number(name.split("-")[1]),
    keptAt: statusOf(join(shelf, name))?.mtimeMs ?? 0,
  }));
  return kept.sort((one, other) => other.keptAt - one.keptAt);
}

function isPrivate(shelf: string): boolean {
  const status = statusOf(shelf, lstatSync);
  return Boolean(
    status?.isDirectory() && isOurs(status.uid) && (process.platform === "win32" || !(status.mode & 0o77)),
  );
}

/** Moves what is kept under that name to `folder`. False where there is none, or another run was quicker. */
function take(site: Site, name: string, folder: string): boolean {
  try {
    const kept = isPrivate(shelfOf(site)) && keptOn(shelfOf(site)).find(({ owner }) => owner === name);
    if (kept) renameSync(kept.path, folder);
    return Boolean(kept);
  } catch {
    return false;
  }
}

/** Puts a folder on the shelf, in place of the oldest. */
function shelve(site: Site, name: string, folder: string, bytes: number): void {
  const shelf = shelfOf(site);
  try {
    mkdirSync(shelf, { recursive: true, mode: 0o700 });
    if (!isPrivate(shelf) || bytes > MOST_BYTES) return;
    let room = MOST_BYTES - bytes;
    for (const other of keptOn(shelf)) {
      const stays = other.owner !== name && other.bytes <= room && Date.now() - other.keptAt < MOST_AGE_MS;
      if (stays) room -= other.bytes;
      else renameSync(other.path, join(mkdtempSync(join(site.folder, "discarded-")), "it"));
    }
    renameSync(folder, join(shelf, `${name}-${bytes}`));
  } catch {
    // A full disk, or another run at the shelf. The next run is slower, and this one's result stands.
  }
}

/** Moves this checkout's kept copy to `folder`, if there is one. The ledger decides which of its files are still current. */
export function takeKept(site: Site, folder: string): Ledger {
  try {
    return new Map(take(site, nameOf(site), folder) ? JSON.parse(readFileSync(join(folder, LEDGER), "utf8")) : []);
  } catch {
    // Without a ledger, every file is copied again.
    return new Map();
  }
}

/** Strips the mirror to the dependencies that no trial touched, and shelves it. */
export async function keep(site: Site, mirror: Mirror, dependencies: Plan): Promise<void> {
  const bytes = [...dependencies.values()].reduce(
    (sum, { entry }) => sum + (entry.kind === "file" ? entry.size : 0),
    0,
  );
  if (dependencies.size < FEWEST_FILES || bytes > MOST_BYTES) return;
  const intact = await prune(mirror, dependencies);
  const ledger = JSON.stringify([...mirror.ledger].filter(([path]) => intact.has(path)));
  const isWritten = await writeFile(join(mirror.folder, LEDGER), ledger).then(
    () => true,
    () => false,
  );
  if (isWritten) shelve(site, nameOf(site), mirror.folder, bytes);
}

/** Lends `work` a folder that lasts from one examination of this checkout to the next. */
export async function withLasting<T>(site: Site, work: (folder: string) => Promise<T>): Promise<T> {
  const [name, folder] = [`${nameOf(site)}.builds`, join(site.folder, "lasting")];
  if (!take(site, name, folder)) mkdirSync(folder);
  const result = await work(folder);
  const paths = await readdir(folder, { recursive: true }).catch(() => []);
  const bytes = paths.reduce((sum, path) => sum + (statusOf(join(folder, path), lstatSync)?.size ?? 0), 0);
  if (paths.length > 0) shelve(site, name, folder, bytes);
  return result;
}
