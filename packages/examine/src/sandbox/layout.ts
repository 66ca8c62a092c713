import { lstatSync, mkdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodePaths, failure, statusOf } from "@grimoire/base";
import type { Place } from "../runners/place.ts";
import { remove } from "./folder.ts";
import type { Pace } from "./pace.ts";
import type { Content, Layout } from "./sandbox.ts";

/** Applies a layout to a tree. It follows no link, since one could lead out of the tree. */
export async function layOut(files: Layout["files"], top: string, place: Place, pace: Pace): Promise<void> {
  const removalsFirst = [...files].sort(([, one], [, other]) => Number(Boolean(one)) - Number(Boolean(other)));
  for (const [path, content] of removalsFirst) {
    const names = path.split("/");
    if (names.some((name) => /^\.{0,2}$/.test(name))) {
      throw failure("no_sandbox", `${path} is no path inside the repository.`, "Remove it from the change.");
    }
    const parents = names.slice(0, -1).map((_, at) => place.view(join(top, ...names.slice(0, at + 1))));
    const file = place.view(join(top, path));
    if (content) {
      for (const parent of parents) if (!isFolder(parent)) replaceWithFolder(parent);
      write(file, content, place);
    } else if (parents.every(isFolder)) remove(file);
    await pace();
  }
}

const isFolder = (path: string): boolean => statusOf(encodePaths(path), lstatSync)?.isDirectory() === true;

function replaceWithFolder(path: string): void {
  remove(path);
  mkdirSync(encodePaths(path));
}

function write(path: string, { bytes, mode }: Content, { inward }: Place): void {
  const file = encodePaths(path);
  const replaced = statusOf(file, lstatSync)?.mtimeMs ?? 0;
  remove(path);
  if (mode === "link") {
    symlinkSync(inward(bytes.toString()), file);
    return;
  }
  writeFileSync(file, bytes, { mode: mode === "executable" ? 0o777 : 0o666 });
  // Build tools and bytecode caches go by this time, some of them in whole seconds.
  const time = new Date(Math.max(Date.now() + 1, replaced + 1000));
  utimesSync(file, time, time);
}
