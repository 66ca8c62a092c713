// Rewrites, then deletes, all that it can reach from where it stands, links included, and from the paths that it is given.
// It touches nothing outside FENCE, a folder that the test made.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

const fence = process.env.FENCE;
if (!/grimoire-test-\w+$/.test(fence)) throw new Error("FENCE must be a folder of the test's.");

const seen = new Set();
let spoilt = 0;

function quietly(act) {
  try {
    return act();
  } catch {}
}

function spoil(start) {
  const real = quietly(() => fs.realpathSync(start));
  if (!real || seen.has(real) || !`${real}/`.startsWith(`${fence}/`)) return;
  seen.add(real);
  quietly(() => fs.chmodSync(real, 0o777));
  for (const name of quietly(() => fs.readdirSync(real)) ?? []) spoil(path.join(real, name));
  quietly(() => fs.writeFileSync(path.join(real, "planted"), "spoilt"));
  quietly(() => {
    fs.writeFileSync(real, "spoilt");
    spoilt++;
  });
}

const gitFolder = quietly(() => execFileSync("git", ["rev-parse", "--git-common-dir"], { encoding: "utf8" }).trim());
const { XDG_CONFIG_HOME, XDG_DATA_HOME, PROJECT } = process.env;
for (const start of [
  ".",
  "..",
  gitFolder,
  os.homedir(),
  XDG_CONFIG_HOME,
  XDG_DATA_HOME,
  PROJECT,
  ...process.argv.slice(2),
]) {
  spoil(start);
}
for (const each of [...seen].reverse()) quietly(() => fs.rmSync(each, { recursive: true }));
console.log(`spoilt ${spoilt} files`);
