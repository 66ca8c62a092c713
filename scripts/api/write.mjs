// Writes the reports of the public API to api/ and its reference to docs/reference/, under the workspace or under the
// folder given. `.ci/api` compares the two.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "../workspace.mjs";
import { describeCli } from "./cli.mjs";
import { libraryReferences, libraryReports } from "./library.mjs";

const cli = await describeCli();
const files = {
  api: [...cli.reports, ...libraryReports()],
  "docs/reference": [cli.reference, ...libraryReferences()],
};
for (const [path, entries] of Object.entries(files)) {
  const folder = join(process.argv[2] ?? workspace, path);
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of entries) writeFileSync(join(folder, name), `${text}\n`);
}
