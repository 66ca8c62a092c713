import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { attempt, readText } from "@grimoire/base";
import type { Place } from "./place.ts";
import type { Folder } from "./runner.ts";

export const folderAt = (path: string, view: Place["view"]): Folder => ({
  path,
  has: (file) => existsSync(view(resolve(path, file))),
  read(file) {
    const text = attempt(() => readText(path, view(resolve(path, file))));
    return typeof text === "string" ? text : "";
  },
});
