// Runs the probes' tests against the oldest and the newest supported version of each runner that npm provides.
// Usage: node scripts/runner-versions.mjs [oldest|newest]. The newest need Node 22 or later.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** The README of examine lists these. */
const VERSIONS = {
  vitest: { oldest: "1", newest: "5" },
  jest: { oldest: "27", newest: "30" },
  mocha: { oldest: "9", newest: "12" },
  "@playwright/test": { oldest: "1.42", newest: "1" },
  ava: { oldest: "5", newest: "8" },
  uvu: { oldest: "0.5", newest: "0.5" },
  tape: { oldest: "5.5", newest: "5" },
  bun: { oldest: "1.2", newest: "1" },
};
const TESTS = ["runners/live", "runners/javascript", "gate/dialects", "toolchains/bun"];

function passesOn(end) {
  const folder = mkdtempSync(join(tmpdir(), "grimoire-runners-"));
  try {
    const wanted = Object.entries(VERSIONS).map(([name, versions]) => `${name}@${versions[end]}`);
    execFileSync("npm", ["install", "--silent", "--no-audit", "--no-fund", "--prefix", folder, ...wanted], {
      stdio: "inherit",
    });
    const modules = join(folder, "node_modules");
    const versionOf = (name) => JSON.parse(readFileSync(join(modules, name, "package.json"), "utf8")).version;
    console.log(
      `== ${end}: ${Object.keys(VERSIONS)
        .map((name) => `${name} ${versionOf(name)}`)
        .join(", ")}`,
    );
    const PATH = [join(modules, ".bin"), process.env.PATH].join(delimiter);
    const env = { ...process.env, PATH, GRIMOIRE_RUNNERS: modules, GRIMOIRE_TOOLCHAINS: modules };
    const vitest = ["node_modules/vitest/vitest.mjs", "run", ...TESTS];
    return (
      spawnSync(process.execPath, vitest, { cwd: join(import.meta.dirname, ".."), env, stdio: "inherit" }).status === 0
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const ends = process.argv.length > 2 ? process.argv.slice(2) : ["oldest", "newest"];
if (ends.some((end) => !Object.hasOwn(VERSIONS.vitest, end)))
  throw new Error("Give oldest, newest, or nothing for both.");
process.exitCode = ends.map(passesOn).every(Boolean) ? 0 : 1;
