// Writes a tarball of each package but base to release/. pnpm replaces each `workspace:` range, and adds the root's LICENSE.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pnpm } from "./pnpm.mjs";
import { workspace } from "./workspace.mjs";

const release = join(workspace, "release");
rmSync(release, { recursive: true, force: true });
pnpm("--filter=./packages/*", "--filter=!@grimoire/base", "pack", "--pack-destination", release);
for (const name of readdirSync(release)) console.log(`release/${name}`);
