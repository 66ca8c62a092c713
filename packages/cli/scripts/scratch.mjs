import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

// Each project has a listener that removes it, and a benchmark makes many.
process.setMaxListeners(0);

export const GRIMOIRE = here("../dist/grimoire.cjs");
export const HOOK = here("../dist/grimoire-hook.cjs");

/** A copy of the cart example in a temporary folder, with its own home. It is removed when the process ends. */
export function scratchProject(variables = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "grimoire-scratch-")));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const [root, home] = [join(folder, "cart"), join(folder, "home")];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    USERPROFILE: home,
    GRIMOIRE_SYSTEM_ROOT: join(folder, "system"),
    npm_config_update_notifier: "false",
    ...variables,
  };

  function run(program, args, input) {
    const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: root, env, input, maxBuffer: 2 ** 28 });
    if (status === 0) return stdout.toString();
    throw new Error(`${[program, ...args].join(" ")} ended with ${error ?? status}.\n${stdout ?? ""}${stderr ?? ""}`);
  }

  const project = {
    root,
    env,
    git: (...args) => run("git", ["-c", "gc.auto=0", ...args]),
    grimoire: (...args) => run(process.execPath, [GRIMOIRE, ...args]),
    hook: (event, details) => run(process.execPath, hookArguments(event), project.payload(event, details)),
    read: (path) => readFileSync(join(root, path), "utf8"),
    write(path, text) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    },
    /** What Claude Code sends to a hook. */
    payload: (event, details = DETAILS[event]) =>
      JSON.stringify({ session_id: "one", cwd: root, hook_event_name: event, ...details }),
  };

  cpSync(here("../../../docs/examples/cart"), root, { recursive: true });
  project.write("../home/.gitconfig", "[user]\nname = test-user\nemail = test-user@example.test\n");
  project.git("init");
  project.git("add", ".");
  project.git("commit", "--message", "Add the cart");
  return project;
}

export const hookArguments = (event) => [HOOK, "--host", "claude", "--event", event];

export const SHELL_CALL = { tool_name: "Bash", tool_input: { command: "npm test" } };
const DETAILS = {
  SessionStart: { source: "startup" },
  PreToolUse: { tool_name: "mcp__notes__look_up", tool_input: {} },
  PostToolUse: { ...SHELL_CALL, tool_response: { stdout: "# pass 2\n", stderr: "", interrupted: false } },
  Stop: { stop_hook_active: false },
};

/** Enrols the project as `governed`, fixes the cart in a conversation, and proves task T-1. */
export function proveTask(project) {
  project.grimoire("init", "--profile", "governed", "--provider", "anthropic");
  project.grimoire("task", "add", "Totals ignore discounts", "-a", "the cart test passes", "--id", "T-1", "--start");
  project.git("add", ".");
  project.git("commit", "--message", "Enrol");
  project.hook("SessionStart");
  project.write("src/cart.js", project.read("src/cart.js").replace("return sum;", "return sum - cart.discount;"));
  project.hook("PostToolUse");
  project.grimoire("task", "prove", "T-1", "AC-001", "--test", "applies the discount");
  project.grimoire("standard", "gate", "check", "--strict");
  project.grimoire("task", "assert", "T-1", "Discounts are in cents", "--proof", "src/cart.js:1");
  return project;
}

/** Declares a server and pins its 100 tools, turns after_untrusted on, and has the conversation read a page. */
export function mediate(project) {
  const names = Array.from({ length: 98 }, (_, index) => `read_${index}`);
  project.grimoire("mcp", "declare", "notes", "--risk", "low", "--scopes", "read", "--scope", "user");
  project.grimoire(
    "mcp",
    "pin",
    "notes",
    "--",
    process.execPath,
    here("../test/clients/inside/server.mjs"),
    "notes",
    ...names,
  );
  project.write("_grimoire/standard/prompt-firewall.yaml", "after_untrusted: ask\n");
  project.grimoire("hooks", "install");
  project.hook("PreToolUse", { tool_name: "Bash", tool_input: { command: "grimoire web fetch https://example.test" } });
  return project;
}
