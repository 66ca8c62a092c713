// Dependencies are copied once, and kept between runs. A kept copy is taken and put back by renaming its folder, so it has
// one user at a time with no lock, and a run that is killed only loses it.
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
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

/** Moves this checkout's kept copy to `folder`, if there is one. The ledger decides which of its files are still current. */
export function takeKept(site: Site, folder: string): Ledger {
  try {
    const kept = isPrivate(shelfOf(site)) && keptOn(shelfOf(site)).find(({ owner }) => owner === nameOf(site));
    if (!kept) return new Map();
    renameSync(kept.path, folder);
    return new Map(JSON.parse(readFileSync(join(folder, LEDGER), "utf8")));
  } catch {
    // Another run was quicker, or the ledger is damaged. Without one, every file is copied again.
    return new Map();
  }
}

/** Strips the mirror to the dependencies that no trial touched, and shelves it in place of the oldest. */
export async function keep(site: Site, mirror: Mirror, dependencies: Plan): Promise<void> {
  const bytes = [...dependencies.values()].reduce(
    (sum, { entry }) => sum + (entry.kind === "file" ? entry.size : 0),
    0,
  );
  if (dependencies.size < FEWEST_FILES || bytes > MOST_BYTES) return;
  const intact = await prune(mirror, dependencies);
  const shelf = shelfOf(site);
  try {
    mkdirSync(shelf, { recursive: true, mode: 0o700 });
    if (!isPrivate(shelf)) return;
    writeFileSync(join(mirror.folder, LEDGER), JSON.stringify([...mirror.ledger].filter(([path]) => intact.has(path))));
    let room = MOST_BYTES - bytes;
    for (const [at, other] of keptOn(shelf).entries()) {
      const stays = other.owner !== nameOf(site) && other.bytes <= room && Date.now() - other.keptAt < MOST_AGE_MS;
      if (stays) room -= other.bytes;
      else renameSync(other.path, join(site.folder, `discarded-${at}`));
    }
    renameSync(mirror.folder, join(shelf, `${nameOf(site)}-${bytes}`));
  } catch {
    // A full disk, or another run at the shelf. The next run is slower, and this one's result stands.
  }
}
