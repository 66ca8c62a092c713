import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Toolchain } from "../toolchain.ts";

/** Where `gem install --user-install` puts gems: one folder for each version of Ruby. */
const userGems = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((version) => join(folder, version)) : [];

export const toolchain: Toolchain = {
  isDependencies: (folder) => /[\\/]vendor[\\/]bundle$/.test(folder),
  settings: [".bundle/config", ".gemrc", ".rspec"],
  variablesOfCopy({ env, home, data }) {
    const folders = [join(home, ".gem/ruby"), join(data, "gem/ruby")].flatMap(userGems);
    return {
      RBENV_ROOT: env.RBENV_ROOT ?? join(home, ".rbenv"),
      // After a final delimiter, RubyGems adds its own folders.
      GEM_PATH: env.GEM_PATH ?? (folders.length > 0 ? folders.join(delimiter) + delimiter : undefined),
    };
  },
};
