import { delimiter, resolve } from "node:path";
import { statusOf } from "@grimoire/standard/internal";
import type { Site } from "../call.ts";

/** Where a shell started at the root would find a program. */
export function findProgram(name: string, { root, env }: Site): string | undefined {
  const windows = process.platform === "win32";
  const folders = /[/\\]/.test(name) ? ["."] : (env.PATH ?? env.Path ?? "").split(delimiter);
  const endings = windows ? ["", ...(env.PATHEXT ?? ".EXE;.CMD").split(";")] : [""];
  return folders
    .flatMap((folder) => endings.map((ending) => resolve(root, folder, name + ending)))
    .find((path) => {
      const status = statusOf(path);
      return status?.isFile() && (windows || (status.mode & 0o111) !== 0);
    });
}
