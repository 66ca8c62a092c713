import { defineConfig } from "tsup";

/** The build that the four libraries share: ESM with types, sibling packages left as imports. */
export const library = (entry: string[]) =>
  defineConfig({
    entry,
    format: "esm",
    target: "node20",
    clean: true,
    silent: true,
    external: [/^@grimoire\//],
    dts: { compilerOptions: { paths: {} } },
  });
