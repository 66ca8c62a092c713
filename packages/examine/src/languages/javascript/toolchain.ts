import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { readText } from "@grimoire/base";
import type { Toolchain } from "../toolchain.ts";

const MOST_PNP_BYTES = 2 ** 28;

export const toolchain: Toolchain = {
  isDependencies: (folder) => /(?:^|[\\/])(?:node_modules|\.yarn[\\/](?:cache|unplugged))$/.test(folder),
  outerDependencies: (top) => [...modulesAbove(top), ...archivesOf(top)],
  holdsPaths: /\/node_modules\/(?:\.bin\/[^/]+|\.modules\.yaml|\.pnpm-workspace-state[^/]*|\.prisma\/client\/\w+\.js)$/,
  builds: /^\.(?:next|nuxt|output)$|\.tsbuildinfo$/,
  caches: /^\.(?:turbo|nx|wireit|nyc_output|parcel-cache)$/,
  settings: [".npmrc", ".yarnrc", ".yarnrc.yml", ".bunfig.toml"],
  variables: {
    npm_config_verify_deps_before_run: "false",
    pnpm_config_verify_deps_before_run: "false",
    // pnpm would download the version that an earlier commit names. It empties this for its scripts, unless in capitals.
    NPM_CONFIG_MANAGE_PACKAGE_MANAGER_VERSIONS: "false",
  },
  variablesOfCopy: ({ env, home, caches, systemCaches }) => ({
    NVM_DIR: env.NVM_DIR ?? join(home, ".nvm"),
    VOLTA_HOME: env.VOLTA_HOME ?? join(home, ".volta"),
    COREPACK_HOME: env.COREPACK_HOME ?? join(env.LOCALAPPDATA ?? caches, "node/corepack"),
    DENO_DIR: env.DENO_DIR ?? join(systemCaches, "deno"),
    PLAYWRIGHT_BROWSERS_PATH: env.PLAYWRIGHT_BROWSERS_PATH ?? join(systemCaches, "ms-playwright"),
    PUPPETEER_CACHE_DIR: env.PUPPETEER_CACHE_DIR ?? join(home, ".cache/puppeteer"),
    npm_config_update_notifier: "false",
  }),
};

/** Node looks in every folder above, which is how a worktree inside a checkout does without an install. */
function modulesAbove(folder: string): string[] {
  const parent = dirname(folder);
  if (basename(folder) === "") return [];
  return [...[join(parent, "node_modules")].filter(existsSync), ...modulesAbove(parent)];
}

/** Yarn's Plug'n'Play names the archives of its global cache by their way from the project. */
function archivesOf(top: string): string[] {
  const map = readText(top, ".pnp.data.json", MOST_PNP_BYTES) ?? readText(top, ".pnp.cjs", MOST_PNP_BYTES) ?? "";
  return [...map.matchAll(/"packageLocation": "(\.\.\/[^"]+?\.zip)\//g)].map(([, path = ""]) => resolve(top, path));
}
