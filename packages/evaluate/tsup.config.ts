import { copyFile } from "node:fs/promises";
import { library } from "../../tsup.library.ts";

// jsonc-parser is built in, with its licence: Node cannot load its ESM files, and bundlers break its UMD ones.
export default {
  ...library(["src/index.ts", "src/hooks.ts"]),
  noExternal: [/^jsonc-parser/],
  onSuccess: () => copyFile("node_modules/jsonc-parser/LICENSE.md", "dist/jsonc-parser.LICENSE.md"),
};
