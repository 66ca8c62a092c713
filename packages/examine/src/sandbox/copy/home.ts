import { copyFileSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Environment, isFile } from "@grimoire/base";
import type { Own, User } from "../../languages/toolchain.ts";
import type { Site } from "../site.ts";
import { TOOLCHAINS } from "../toolchains.ts";

const SETTINGS = [
  ...[".gitconfig", ".config/git/config", ".config/git/ignore", ".config/git/attributes"],
  ...[".tool-versions", ".config/mise/config.toml"],
  ...TOOLCHAINS.flatMap(({ settings }) => settings ?? []),
];

/** Makes a trial's home folder, with nothing of the user's but the settings of tools. */
export function furnish(ownHome: string, { home, env }: Site): void {
  mkdirSync(ownHome);
  for (const path of SETTINGS) {
    const [from, name] =
      env.XDG_CONFIG_HOME && path.startsWith(".config/") ? [env.XDG_CONFIG_HOME, path.slice(8)] : [home, path];
    if (!isFile(from, name)) continue;
    mkdirSync(dirname(join(ownHome, path)), { recursive: true });
    copyFileSync(join(from, name), join(ownHome, path));
  }
}

/** The variables that put a trial in its own home, and still let it find the toolchains in the user's. */
export function variablesFor(user: User, own: Own): Environment {
  const [{ env, home, data }, { ownHome, temporary }] = [user, own];
  const ofWindows = {
    USERPROFILE: ownHome,
    APPDATA: join(ownHome, "AppData/Roaming"),
    LOCALAPPDATA: join(ownHome, "AppData/Local"),
  };
  return Object.assign(
    {
      HOME: ownHome,
      ...(process.platform === "win32" && ofWindows),
      ...{ TMPDIR: temporary, TEMP: temporary, TMP: temporary, XDG_RUNTIME_DIR: temporary },
      XDG_CONFIG_HOME: join(ownHome, ".config"),
      XDG_CACHE_HOME: join(ownHome, ".cache"),
      XDG_DATA_HOME: join(ownHome, ".local/share"),
      XDG_STATE_HOME: join(ownHome, ".local/state"),
      ASDF_DATA_DIR: env.ASDF_DATA_DIR ?? join(home, ".asdf"),
      MISE_DATA_DIR: env.MISE_DATA_DIR ?? join(data, "mise"),
    },
    ...TOOLCHAINS.map((each) => each.variablesOfCopy?.({ ...user, ...own })),
  );
}
