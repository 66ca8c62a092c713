import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "./workspace.mjs";

const STAMPS = join(workspace, "node_modules/.cache/grimoire");
const NOT_BUILT = /\.test\.ts$|^fixtures$|^\.vite/;

/** Runs a step unless it last ran on these very inputs and its outputs are untouched. Returns the inputs' digest. */
export async function unlessFresh(name, { inputs, outputs, run }, digestsOfNeeds) {
  const digest = digestOf(inputs, [process.version, process.platform, process.arch, ...digestsOfNeeds]);
  const file = join(STAMPS, name);
  if (existsSync(file) && readFileSync(file, "utf8") === digestOf(outputs, [digest])) return digest;

  await run();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(file, digestOf(outputs, [digest]));
  return digest;
}

function digestOf(paths, context) {
  const hash = createHash("sha256").update(context.join("\0"));
  function add(path) {
    const file = join(workspace, path);
    const status = lstatSync(file, { throwIfNoEntry: false });
    if (status) hash.update(`\0${path}\0`);
    if (status?.isFile()) hash.update(readFileSync(file));
    for (const name of status?.isDirectory() ? readdirSync(file).sort() : []) {
      if (!NOT_BUILT.test(name)) add(`${path}/${name}`);
    }
  }
  paths.forEach(add);
  return hash.digest("hex");
}
