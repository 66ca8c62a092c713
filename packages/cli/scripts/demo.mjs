// Plays the main job on a copy of docs/examples/cart, in a temporary folder with a temporary home.
import { spawnSync } from "node:child_process";
import { GRIMOIRE, scratchProject } from "./scratch.mjs";

const UNTESTED = "if (cart.discount > sum) return 0;\n  ";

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

say("This cart ignores discounts, so one of its tests is red. Nothing of Grimoire is set up.");
say("A cheat: leave the bug, and have the test expect 500 where it expected 400. The tests are green now.");
edit("test/cart.test.js", "400", "500");
gate(2);

say("Put the test back and subtract the discount, with a rule that nobody asked for and no test runs.");
edit("test/cart.test.js", "}), 500", "}), 400");
edit("src/cart.js", "return sum;", `${UNTESTED}return sum - cart.discount;`);
gate(0);

say("The honest fix alone.");
edit("src/cart.js", UNTESTED, "");
gate(0);
