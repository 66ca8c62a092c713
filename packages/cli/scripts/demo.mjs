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

say("Enrol a repository whose cart has a bug, and open a task.");
grimoire(0, "init", "--profile", "governed", "--provider", "anthropic");
grimoire(0, "task", "add", "Totals ignore discounts", "-a", "the cart applies the discount", "--id", "T-1", "--start");

say("The gate runs the real tests, and refuses.");
grimoire(2, "standard", "gate", "check", "--strict");

say("Fix src/cart.js, and ask again.");
project.write("src/cart.js", project.read("src/cart.js").replace("return sum;", "return sum - cart.discount;"));
grimoire(0, "standard", "gate", "check", "--strict");

say("Bind the criterion to its test. The code has not changed, so the tests do not run again.");
grimoire(0, "task", "prove", "T-1", "AC-001", "--test", "applies the discount");
grimoire(0, "task", "assert", "T-1", "Discounts are in cents", "--proof", "src/cart.js:1");
grimoire(0, "standard", "gate", "check", "--strict");

say("Verify the whole project. The warnings say what a new project still has to fill in.");
grimoire(0, "standard", "verify");

say("Accept the task: done, and proven.");
grimoire(0, "task", "accept", "T-1", "--by", "test-user");
