import type { Options } from "tsup";
import { notices } from "./scripts/notices.ts";

/** The build that the four libraries share: ESM with types, sibling packages left as imports. */
export const library = (entry: string[]): Options => ({
  entry,
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  external: [/^@grimoire\//],
  esbuildPlugins: [notices],
  // `npm run typecheck` checks the types, once for all packages.
  dts: { compilerOptions: { paths: {}, noCheck: true } },
});
