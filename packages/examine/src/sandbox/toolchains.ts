import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { LANGUAGES } from "../languages/all.ts";

export const TOOLCHAINS = LANGUAGES.map(({ toolchain }) => toolchain);

export const isDependencies = (folder: string): boolean => TOOLCHAINS.some((each) => each.isDependencies?.(folder));

/** Whether an ignored path is made again by the tool that misses it. CACHEDIR.TAG is how any tool says so. */
export const isCache = (path: string): boolean =>
  TOOLCHAINS.some(({ caches }) => caches?.test(basename(path))) || existsSync(join(path, "CACHEDIR.TAG"));
