// Writes the reports of the public API to api/, or to the folder given. `.ci/api` compares the two.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "../workspace.mjs";
import { cliReports } from "./cli.mjs";
import { libraryReports } from "./library.mjs";

const folder = process.argv[2] ?? join(workspace, "api");
mkdirSync(folder, { recursive: true });
for (const [name, text] of [...(await cliReports()), ...libraryReports()]) {
  writeFileSync(join(folder, name), `${text}\n`);
}
