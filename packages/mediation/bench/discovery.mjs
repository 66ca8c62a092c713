// Time and peak memory of one discovery in a fresh process. Build the package first.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const RUNS = 3;
const CEILING_MB = 600;
const PROBE = `
  import { discoverMcpServers } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
  const start = performance.now();
  const { servers, unreadable } = await discoverMcpServers({ root: process.cwd() });
  const found = [...servers.map(({ name }) => name), ...unreadable.map(({ reason }) => reason)].join();
  console.log(JSON.stringify({ found, ms: performance.now() - start, mb: process.resourceUsage().maxRSS * 1024 / 1e6 }));`;

const base = mkdtempSync(join(tmpdir(), "grimoire-bench-"));
const [root, home] = [join(base, "project"), join(base, "home")];
const file = join(home, ".claude.json");
const env = { HOME: home, USERPROFILE: home, GRIMOIRE_SYSTEM_ROOT: join(base, "system") };

const prompt = (text) => JSON.stringify({ display: text.repeat(40), pastedContents: {} });
const ASCII = prompt('Fix the "failing" test.\n');
// One character past Latin-1 doubles the size of the whole text in memory.
const WIDE = prompt("Fix the failing test ✓\n");

function state(item, megabytes) {
  const history = `${item},`.repeat((megabytes * 1e6) / (Buffer.byteLength(item) + 1));
  return `{"projects":{${JSON.stringify(root)}:{"history":[${history}0],"mcpServers":{"local":{}}}},"mcpServers":{"user":{}}}`;
}

const CASES = [
  ["no file", undefined, ""],
  ["small", () => state(ASCII, 0.1), "user,local"],
  ["ASCII prompts", () => state(ASCII, 100), "user,local"],
  ["Unicode prompts", () => state(WIDE, 100), "user,local"],
  ["tiny objects", () => state('{"a":[{}]}', 100), "user,local"],
  ["one pasted image", () => state(`"${"A".repeat(99_999_990)}"`, 100), "user,local"],
  ["cut short", () => state(WIDE, 100).slice(0, -40), "invalid_syntax"],
  ["at the limit", () => state(WIDE, 134), "user,local"],
  ["past the limit", () => state(ASCII, 135), "too_large"],
];

function measure(name, text, expected) {
  if (text) writeFileSync(file, text());
  const probe = () => execFileSync(process.execPath, ["--input-type=module", "--eval", PROBE], { cwd: root, env });
  const runs = Array.from({ length: RUNS }, () => JSON.parse(probe())).sort((a, b) => a.ms - b.ms);
  const peak = Math.max(...runs.map(({ mb }) => mb));
  return {
    case: name,
    "file MB": text ? Math.round(statSync(file).size / 1e5) / 10 : 0,
    "median ms": Math.round(runs[RUNS >> 1].ms),
    "peak MB": Math.round(peak),
    ok: peak < CEILING_MB && runs.every(({ found }) => found === expected),
  };
}

try {
  for (const folder of [root, home]) mkdirSync(folder);
  const rows = CASES.map((row) => measure(...row));
  console.table(rows);
  if (!rows.every(({ ok }) => ok)) process.exitCode = 1;
} finally {
  rmSync(base, { recursive: true, force: true });
}
