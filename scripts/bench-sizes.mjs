// Runs the benchmarks of large inputs, or those whose path holds the first argument.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { LIBRARIES, workspace } from "./workspace.mjs";

// It slows the start of every Node process, and so flatters every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const scripts = LIBRARIES.map((name) => `packages/${name}/bench`)
  .filter((folder) => existsSync(join(workspace, folder)))
  .flatMap((folder) => readdirSync(join(workspace, folder)).map((file) => `${folder}/${file}`))
  .concat(
    ["journals", "examination", "sandbox", "growth", "reports", "fleet"].map(
      (name) => `packages/cli/bench/${name}.mjs`,
    ),
  )
  .filter((path) => path.endsWith(".mjs") && path.includes(process.argv[2] ?? ""));

for (const script of scripts) {
  console.log(`\n${script}`);
  if (spawnSync(process.execPath, [script], { cwd: workspace, stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
