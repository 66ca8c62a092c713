import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Environment } from "@grimoire/base";
import { LANGUAGES } from "../languages/all.ts";
import type { User } from "../languages/toolchain.ts";

export const TOOLCHAINS = LANGUAGES.map(({ toolchain }) => toolchain);

export const isDependencies = (folder: string): boolean => TOOLCHAINS.some((each) => each.isDependencies?.(folder));

/** Whether an ignored path is made again by the tool that misses it. CACHEDIR.TAG is how any tool says so. */
export const isCache = (path: string): boolean =>
  TOOLCHAINS.some(({ caches }) => caches?.test(basename(path))) || existsSync(join(path, "CACHEDIR.TAG"));

export function userOf(env: Environment, home: string): User {
  const caches = env.XDG_CACHE_HOME ?? join(home, ".cache");
  const systemCaches = process.platform === "darwin" ? join(home, "Library/Caches") : (env.LOCALAPPDATA ?? caches);
  return { env, home, caches, systemCaches, data: env.XDG_DATA_HOME ?? join(home, ".local/share") };
}
