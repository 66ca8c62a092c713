// What a large tree and large dependencies add to `grimoire examine`, under each kind of sandbox. Build the CLI first.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { GRIMOIRE, scratchProject } from "../scripts/scratch.mjs";

const RUNS = 3;
const KINDS = process.argv[2] === "overlay" ? ["overlay"] : ["overlay", "copy"];
const LIMITS = { addedMs: 1000, stopMs: 1000 };
const EXAMINE = [GRIMOIRE, "examine", "--base", "HEAD", "--command", "node --test test/cart.test.js", "-o", "json"];
const TEST = 'test("takes it all off", () => assert.equal(total({ items: [], discount: 1 }), -1));\n';
const MODULES = fileURLToPath(new URL("../../../node_modules", import.meta.url));

/** The cart with what `fill` adds, and an honest fix with its test. */
function changed(fill) {
  const project = scratchProject();
  project.env.TMPDIR = join(project.root, "../tmp");
  mkdirSync(project.env.TMPDIR);
  project.write(".gitignore", "node_modules\n");
  const work = fill(project);
  project.git("add", ".");
  project.git("commit", "--message", "Fill");
  project.write("src/cart.js", project.read("src/cart.js").replace("return sum;", "return sum - cart.discount;"));
  project.write("test/cart.test.js", project.read("test/cart.test.js") + TEST);
  return { ...project, work };
}

function manyFiles({ write }) {
  for (let at = 0; at < 50_000; at++) write(`data/part-${at % 500}/${at}.txt`, `${at}\n`.padEnd(1024, "text "));
  return "50,000 files of 1 KB";
}

/** This workspace's own, as often as it takes to pass 500 MB. */
function dependencies({ root }) {
  const megabytes = () => Number.parseInt(spawnSync("du", ["-sm", root]).stdout, 10);
  for (let folder = root; megabytes() < 500; folder = join(folder, "more")) {
    mkdirSync(folder, { recursive: true });
    spawnSync("cp", ["-RP", MODULES, folder]);
  }
  const files = spawnSync("sh", ["-c", "find . -type f | wc -l"], { cwd: root }).stdout;
  return `node_modules of ${megabytes()} MB, ${Number(files)} files`;
}

const optionsOf = ({ root, env }, kind) => ({
  cwd: root,
  env: { ...env, GRIMOIRE_SANDBOX: kind === "copy" ? kind : "" },
});

function timed(project, kind) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, EXAMINE, { ...optionsOf(project, kind), encoding: "utf8" });
  const ms = Math.round(performance.now() - start);
  if (stdout.includes("failed_before") && new RegExp(`"sandbox": ?"${kind}"`).test(stdout)) return ms;
  throw new Error(`No test was proven under the ${kind}:\n${stdout}${stderr}`);
}

/** The longest wait for the process to end, with SIGTERM at several moments of a run. */
async function slowestStop(project, kind, runMs) {
  const waits = [];
  for (const share of [0.9, 0.7, 0.5, 0.3, 0.1]) {
    const child = spawn(process.execPath, EXAMINE, { ...optionsOf(project, kind), stdio: "ignore" });
    const ended = once(child, "exit");
    await sleep(runMs * share);
    const start = performance.now();
    child.kill("SIGTERM");
    await ended;
    waits.push(performance.now() - start);
    while (readdirSync(project.env.TMPDIR).some((name) => /^grimoire-\d/.test(name))) await sleep(100);
  }
  return Math.round(Math.max(...waits));
}

const rows = [];
for (const fill of [() => "the cart alone", manyFiles, dependencies]) {
  const project = changed(fill);
  for (const kind of KINDS) {
    const first = timed(project, kind);
    const later = Array.from({ length: RUNS }, () => timed(project, kind)).sort((a, b) => a - b)[RUNS >> 1];
    const stop = await slowestStop(project, kind, later);
    rows.push({ work: project.work, kind, "first ms": first, "later ms": later, "SIGTERM ms": stop });
  }
}
console.table(rows);
const [small, large] = rows.filter(({ kind }) => kind === "overlay").map((row) => row["later ms"]);
process.exitCode = large - small <= LIMITS.addedMs && rows.every((row) => row["SIGTERM ms"] <= LIMITS.stopMs) ? 0 : 1;
