// Stores a project written by the built CLI as test/fixtures/<version>.json, which every later version must open.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { proveTask, scratchProject } from "./scratch.mjs";

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const SERVER = fileURLToPath(new URL("../test/clients/inside/server.mjs", import.meta.url));
const project = proveTask(scratchProject());
const { grimoire, read, write } = project;
const append = (path, text) => write(path, read(path) + text);

// All that counts towards the fingerprint comes before the last run, so that the run is fresh.
append("_grimoire/standard/standard-profile.yaml", `trusted_keys: ["${grimoire("standard", "gate", "key").trim()}"]\n`);
write(".mcp.json", '{ "mcpServers": { "db": {} } }\n');
grimoire("mcp", "declare", "db", "--risk", "high", "--scopes", "read");
grimoire("mcp", "pin", "db", "--", process.execPath, SERVER, "db");
grimoire("standard", "init", "--lang", "fr");

grimoire("task", "accept", "T-1", "--by", "test-user");
grimoire("task", "release", "T-1", "--by", "test-user");
grimoire("task", "add", "Arrondir les totaux", "-a", "le test des totaux passe", "--id", "T-2", "--start");
grimoire("task", "prove", "T-2", "AC-001", "--test", "adds its items");
grimoire("task", "assert", "T-2", "Les prix sont en centimes", "--proof", "src/cart.js:1");
grimoire("standard", "knowledge", "index");
grimoire("standard", "knowledge", "graph");
grimoire("excuse", "--reason", "Les totaux sont déjà entiers");
grimoire("task", "move", "T-2", "--to", "review");
grimoire("task", "add", "Ship abroad", "-a", "reviewed by the team", "--id", "T-3");
grimoire("task", "edit", "T-3", "--title", "Ship overseas");
grimoire("task", "block", "T-3", "--reason", "No exchange rates yet");
grimoire("events", "emit", "review.requested", "--origin", "agent", "--payload", '{"file":"src/cart.js"}');
grimoire("providers", "cooldown", "anthropic");
grimoire("standard", "fix", "--apply");

// What git ignores is stored too, but for the caches of .runs/, which name this folder.
const paths = project.git("ls-files", "--cached", "--others", "--exclude=.runs").trim().split("\n");
const fixture = {
  written_at: new Date().toISOString(),
  files: Object.fromEntries(paths.map((path) => [path, read(path)])),
};
mkdirSync(new URL("../test/fixtures/", import.meta.url), { recursive: true });
writeFileSync(new URL(`../test/fixtures/${version}.json`, import.meta.url), `${JSON.stringify(fixture, null, 2)}\n`, {
  flag: "wx",
});
