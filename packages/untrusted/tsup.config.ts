import { copyFile } from "node:fs/promises";
import { library } from "../../tsup.library.ts";

// The few parts that we use of culori are built in: whole, it takes long to load.
export default {
  ...library(["src/index.ts", "src/tool.ts"]),
  onSuccess: () => copyFile("src/formats/pdf-worker.cjs", "dist/pdf-worker.cjs"),
};
