// `node scripts/build.mjs [step...]` runs those steps, or all of them, with what they need.
// Steps that do not need each other run together, and one whose inputs and outputs are unchanged is skipped.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pnpm } from "./pnpm.mjs";
import { unlessFresh } from "./stamps.mjs";
import { LIBRARIES, PACKAGES, workspace } from "./workspace.mjs";

const CONFIGURATION = ["scripts", "schemas", "tsup.library.ts", "tsconfig.json", "tsconfig.base.json"];
const sourcesOf = (name) =>
  ["src", "scripts", "package.json", "tsconfig.json", "tsup.config.ts"].map((path) => `packages/${name}/${path}`);

const library = (name, needs, builtIn = []) => ({
  needs,
  inputs: [...CONFIGURATION, ...[name, ...builtIn].flatMap(sourcesOf)],
  outputs: [`packages/${name}/dist`],
  run: () => tsup(name),
});

const STEPS = {
  install: {
    needs: [],
    inputs: [
      "pnpm-lock.yaml",
      "pnpm-workspace.yaml",
      "package.json",
      ...PACKAGES.map((name) => `packages/${name}/package.json`),
    ],
    outputs: [
      "node_modules/.pnpm/lock.yaml",
      "node_modules/.bin",
      ...PACKAGES.map((name) => `packages/${name}/node_modules`),
    ],
    run: () => pnpm("install", "--frozen-lockfile", "--prod=false", "--ignore-scripts"),
  },
  generate: {
    needs: ["install"],
    inputs: [
      "schemas",
      "packages/standard/data",
      "packages/examine/src/runners",
      "packages/examine/src/languages",
      "packages/evaluate/workers",
      "packages/evaluate/plugins",
      "scripts/generate.mjs",
    ],
    outputs: ["standard", "examine", "evaluate"].map((name) => `packages/${name}/src/generated`),
    run: () => node("standard", join(workspace, "scripts/generate.mjs")),
  },
  mediation: library("mediation", ["install"]),
  untrusted: library("untrusted", ["install"], ["base"]),
  standard: library("standard", ["generate", "mediation", "untrusted"], ["base"]),
  examine: library("examine", ["generate"], ["base"]),
  evaluate: library("evaluate", ["standard"], ["base", "examine"]),
  // The CLI is bundled from the libraries' sources, so it does not wait for their builds.
  cli: {
    needs: ["generate"],
    inputs: [...CONFIGURATION, ...sourcesOf("cli"), ...["base", ...LIBRARIES].map((name) => `packages/${name}/src`)],
    outputs: ["packages/cli/dist"],
    run: () => tsup("cli"),
  },
};

const tsup = (name) => node(name, createRequire(import.meta.url).resolve("tsup/dist/cli-default.js"));

async function node(name, script) {
  const child = spawn(process.execPath, [script], { cwd: join(workspace, "packages", name), stdio: ["ignore", 2, 2] });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`The build of @grimoire/${name} failed.`);
}

const started = new Map();

function complete(name) {
  const step = STEPS[name];
  if (!step) throw new Error(`There is no step ${name}. The steps are ${Object.keys(STEPS).join(", ")}.`);
  if (!started.has(name)) {
    started.set(
      name,
      Promise.all(step.needs.map(complete)).then((needed) => unlessFresh(name, step, needed)),
    );
  }
  return started.get(name);
}

try {
  const asked = process.argv.slice(2);
  await Promise.all((asked.length > 0 ? asked : Object.keys(STEPS)).map(complete));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
