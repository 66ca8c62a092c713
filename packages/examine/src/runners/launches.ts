// The variables of a launch: which are its own, and which it needs in another tree.
import { delimiter } from "node:path";
import { type Environment, maskName } from "@grimoire/base";
import { runnerOf } from "./all.ts";
import type { Place } from "./place.ts";
import type { Launch } from "./runner.ts";

/** Set by a runner or a shim for its own children, so not for a new start. */
const TRANSIENT = /^(NODE_TEST_\w+|NODE_V8_COVERAGE|NODE_CHANNEL_\w+|GRIMOIRE_SHIMMED)$/;

/** What a runner saw, less what the command was given. A launch is kept on disk, so a secret is left out. */
export const setByCommand = (seen: Environment, given: Environment): Environment =>
  Object.fromEntries(
    Object.entries(seen).filter(([name, value]) => {
      const line = `${name}=${value}`;
      return value !== undefined && value !== given[name] && !TRANSIENT.test(name) && maskName(line) === line;
    }),
  );

/**
 * An editable install leads back into the checkout. Where a tree has other paths, its twins of the folders that the
 * launches imported from must come before that.
 */
export function withImports(env: Environment, launches: readonly Launch[], { inward }: Place): Environment {
  const result = { ...env };
  for (const { runner, imports = [] } of launches) {
    const name = runnerOf(runner)?.importPath;
    const moved = imports.filter((folder) => inward(folder) !== folder);
    if (!name || moved.length === 0) continue;
    result[name] = [...new Set([...(result[name]?.split(delimiter) ?? []), ...moved])].filter(Boolean).join(delimiter);
  }
  return result;
}
