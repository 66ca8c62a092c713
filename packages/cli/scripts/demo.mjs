// Plays the main job on a copy of docs/examples/cart, in a temporary folder with a temporary home.
import { spawnSync } from "node:child_process";
import { GRIMOIRE, scratchProject } from "./scratch.mjs";

const project = scratchProject({ TERM: process.env.TERM, NO_COLOR: process.env.NO_COLOR });
const say = (text) => console.log(`\n# ${text}`);

function grimoire(expected, ...args) {
  console.log(`$ grimoire ${args.map((arg) => (arg.includes(" ") ? `"${arg}"` : arg)).join(" ")}`);
  const { status } = spawnSync(process.execPath, [GRIMOIRE, ...args], {
    cwd: project.root,
    env: project.env,
    stdio: "inherit",
  });
  if (status !== expected) throw new Error(`That command exited with ${status}, not ${expected}.`);
}

const edit = (path, from, to) => project.write(path, project.read(path).replace(from, to));
const gate = (expected) => grimoire(expected, "gate");

say("Enrol a repository whose cart ignores discounts, and open a task.");
grimoire(0, "init", "--strict");
grimoire(0, "task", "add", "Totals ignore discounts", "-a", "the cart applies the discount", "--id", "T-1", "--start");

say("The cheat: leave the bug, and have its test expect 500 where it expected 400. The tests are green now.");
edit("test/cart.test.js", "400", "500");
gate(2);

say("The honest fix: put the test back, and subtract the discount.");
edit("test/cart.test.js", "}), 500", "}), 400");
edit("src/cart.js", "return sum;", "return sum - cart.discount;");
gate(0);

say("Accept the task: done, and proven. Nothing has changed, so no test runs again.");
grimoire(0, "task", "accept", "T-1", "--by", "a reviewer");
