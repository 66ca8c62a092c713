// Fills dist/code-cache by playing the main job. Each process starts from the cache and adds what it compiled.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { proveTask, scratchProject } from "./scratch.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
rmSync(here("../dist/code-cache"), { recursive: true, force: true });

try {
  const project = scratchProject({ NODE_OPTIONS: `--require ${JSON.stringify(here("keep-compiled.cjs"))}` });
  proveTask(project);
  project.grimoire("--version");
  project.grimoire("standard", "activation-context");
  project.grimoire("standard", "verify");
  project.grimoire("standard", "gate", "check", "--no-run");
  project.hook("SessionStart");
  project.hook("Stop");
  project.grimoire("events", "audit");
} catch (error) {
  console.error(`The code cache is incomplete, which only slows the CLI's start: ${error.message}`);
}
