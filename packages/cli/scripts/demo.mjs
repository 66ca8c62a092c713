// Plays the main job on a copy of docs/examples/cart, in a temporary folder with a temporary home.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "grimoire-demo-"));
const [cwd, home] = [join(folder, "cart"), join(folder, "home")];
const { PATH, TERM, NO_COLOR } = process.env;
const env = {
  PATH,
  TERM,
  NO_COLOR,
  HOME: home,
  GRIMOIRE_SYSTEM_ROOT: join(folder, "system"),
  npm_config_update_notifier: "false",
};

const git = (...args) => spawnSync("git", args, { cwd, env });
const say = (text) => console.log(`\n# ${text}`);

function grimoire(expected, ...args) {
  console.log(`$ grimoire ${args.map((arg) => (arg.includes(" ") ? `"${arg}"` : arg)).join(" ")}`);
  const { status } = spawnSync(process.execPath, [here("../dist/grimoire.cjs"), ...args], {
    cwd,
    env,
    stdio: "inherit",
  });
  if (status !== expected) throw new Error(`That command exited with ${status}, not ${expected}.`);
}

try {
  cpSync(here("../../../docs/examples/cart"), cwd, { recursive: true });
  mkdirSync(home);
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = demo\nemail = demo@example.test\n");
  git("init");
  git("add", ".");
  git("commit", "--message", "Add the cart");

  say("Enrol a repository whose cart has a bug, and open a task.");
  grimoire(0, "init", "--profile", "governed", "--provider", "anthropic");
  grimoire(
    0,
    "task",
    "add",
    "Totals ignore discounts",
    "-a",
    "the cart applies the discount",
    "--id",
    "T-1",
    "--start",
  );

  say("The gate runs the real tests, and refuses.");
  grimoire(2, "standard", "gate", "check", "--strict");

  say("Fix src/cart.js, and ask again.");
  const source = join(cwd, "src/cart.js");
  writeFileSync(source, readFileSync(source, "utf8").replace("return sum;", "return sum - cart.discount;"));
  grimoire(0, "standard", "gate", "check", "--strict");

  say("Bind the criterion to its test. The code has not changed, so the tests do not run again.");
  grimoire(0, "task", "prove", "T-1", "AC-001", "--test", "applies the discount");
  grimoire(0, "task", "assert", "T-1", "Discounts are in cents", "--proof", "src/cart.js:1");
  grimoire(0, "standard", "gate", "check", "--strict");

  say("Verify the whole project. The warnings say what a new project still has to fill in.");
  grimoire(0, "standard", "verify");

  say("Accept the task: done, and proven.");
  grimoire(0, "task", "accept", "T-1", "--by", "demo");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
