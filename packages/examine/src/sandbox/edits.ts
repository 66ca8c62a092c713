import { lstatSync, statSync } from "node:fs";
import { encodePaths, failure, isCounted, someOf, statusOf } from "@grimoire/base";
import { listFiles } from "./ignored.ts";
import type { Site } from "./site.ts";

/** Gives the function that throws if the working tree has been edited since, even if the edit was undone. */
export async function watchForEdits(site: Site): Promise<() => Promise<void>> {
  const since = statSync(site.folder).ctimeMs;
  // The tests may just have written these, so they are compared with themselves and not with a clock.
  const uncommitted = await listFiles(site, "--others", "--modified");
  const before = new Map(uncommitted.map((path) => [path, changeTime(site, path)]));
  return async () => {
    const [deleted, touched] = await Promise.all([listFiles(site, "--deleted"), touchedSince(site, since)]);
    const edited = [
      ...[...deleted, ...touched].filter((path) => !before.has(path)),
      ...[...before.keys()].filter((path) => before.get(path) !== changeTime(site, path)),
    ].filter((path) => isCounted(path, site.top));
    if (edited.length === 0) return;
    throw failure(
      "checkout_changed",
      `The examination is void, since files changed while it ran: ${someOf(edited.sort())}.`,
      "Run it again, and edit nothing until it ends.",
    );
  };
}

/** A time that is still to come is that of another machine's clock. */
async function touchedSince(site: Site, since: number): Promise<string[]> {
  const touched: string[] = [];
  for (const path of await listFiles(site, "--cached", "--others")) {
    const time = changeTime(site, path);
    if (time > since && time <= Date.now() + 1) touched.push(path);
    const pause = site.pace();
    if (pause) await pause;
  }
  return touched;
}

/** Zero where there is no file. */
function changeTime({ top }: Site, path: string): number {
  const status = statusOf(encodePaths(`${top}/${path}`), lstatSync);
  return status?.isDirectory() === false ? status.ctimeMs : 0;
}
