import type { Options } from "tsup";
import { bundlable } from "./scripts/bundlable.ts";
import { notices } from "./scripts/notices.ts";

/** The documented install line names neither, so each library that imports one carries its code and its types. */
const BUILT_IN = ["base", "examine"];

/** The build that the libraries share: ESM with types, the other sibling packages left as imports. */
export const library = (entry: string[]): Options => ({
  entry,
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  external: [new RegExp(`^@grimoire/(?!(?:${BUILT_IN.join("|")})(?:/|$))`)],
  esbuildPlugins: [notices, bundlable],
  dts: {
    compilerOptions: {
      paths: Object.fromEntries(
        BUILT_IN.flatMap((name) => [
          [`@grimoire/${name}`, [`../${name}/src/index.ts`]],
          [`@grimoire/${name}/*`, [`../${name}/src/*.ts`]],
        ]),
      ),
      // `npm run typecheck` checks the types, once for all packages.
      noCheck: true,
    },
  },
});
