// What the examination costs, as whole processes. Build the CLI first.
import { spawnSync } from "node:child_process";
import { GRIMOIRE, scratchProject } from "../scripts/scratch.mjs";
import { measure } from "./measure.mjs";

const RUNS = 3;
const LIMITS = { ratio: 1.5, mb: 300 };
const TEST = 'test("is never negative", () => assert.equal(total({ items: [], discount: 1 }), 0));\n';

/** The cart with `files` more, enrolled, and on a branch an honest change of one function with its test. */
function changed(files) {
  const project = scratchProject();
  project.write("src/cart.js", project.read("src/cart.js").replace("return sum;", "return sum - cart.discount;"));
  for (const [path, text] of files) project.write(path, text);
  project.grimoire("init", "--strict");
  project.git("add", ".");
  project.git("commit", "--message", "Enrol");
  project.git("tag", "base");
  project.grimoire("task", "add", "No refunds", "-a", "a total is never negative", "--id", "T-1", "--start");
  project.write("src/cart.js", project.read("src/cart.js").replace("sum - cart.discount", "Math.max(0, $&)"));
  project.write("test/cart.test.js", project.read("test/cart.test.js") + TEST);
  project.grimoire("task", "prove", "T-1", "AC-001", "--test", "never negative");
  return project;
}

function row(work, files) {
  const project = changed(files);
  const bare = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    spawnSync("npm", ["test"], { cwd: project.root, env: project.env, stdio: "ignore" });
    return performance.now() - start;
  }).sort((a, b) => a - b)[RUNS >> 1];
  const args = [GRIMOIRE, "standard", "gate", "check", "--strict", "--base", "base"];
  const { ms, mb } = measure(project, { args, expected: /fails without the change/ }, RUNS);
  return {
    work,
    "npm test ms": Math.round(bare),
    "gate ms": Math.round(ms),
    ratio: Number((ms / bare).toFixed(2)),
    "peak MB": Math.round(mb),
  };
}

const series = (count, file) => Array.from({ length: count }, (_, index) => file(index));
const SLOW = 'import { test } from "node:test";\ntest("waits", () => new Promise((done) => setTimeout(done, 300)));\n';
const suite = row(
  "30 test files of 0.3 s",
  series(30, (index) => [`test/slow-${index}.test.js`, SLOW]),
);
console.table([suite]);
process.exitCode = suite.ratio <= LIMITS.ratio && suite["peak MB"] < LIMITS.mb ? 0 : 1;
