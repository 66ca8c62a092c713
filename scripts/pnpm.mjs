import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { workspace } from "./workspace.mjs";

const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

// A surrounding `npm install -g` would otherwise send our own install to the global folder.
const INHERITED = /^npm_config_(global|prefix|global_prefix|local_prefix|location|force|dry_run)$/i;

/** Runs the pinned pnpm, fetched by npm, in silence. If it fails, shows its output and ends the process. */
export function pnpm(...args) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  const [program, ...npm] = /npm-cli\.js$/.test(env.npm_execpath ?? "")
    ? [process.execPath, env.npm_execpath]
    : ["npm"];
  const { status, stdout, error } = spawnSync(
    program,
    [...npm, "exec", "--yes", "--prefer-offline", "--", packageManager, ...args],
    {
      cwd: workspace,
      env: { ...env, CI: "true" },
      stdio: ["ignore", "pipe", 2],
      maxBuffer: 2 ** 28,
    },
  );
  if (status === 0) return;
  console.error(error?.message ?? stdout.toString());
  process.exit(status ?? 1);
}
