import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFailed } from "vitest";
import { BASE, enclosure, HOME, PROJECT } from "./enclosure.ts";

const EXAMPLE = join(import.meta.dirname, "../../../../docs/examples/cart");
const AUTHOR = "/mnt/work/author";
/** Of the test that fails. The task's criterion is the same, and so binds itself. */
const TITLE = "the cart applies the discount";

const OFFLINE = {
  ...Object.fromEntries(["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"].map((name) => [name, BASE])),
  NO_PROXY: "127.0.0.1,localhost",
  DO_NOT_TRACK: "1",
  NO_COLOR: "1",
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
};

const launcher = (command) => `#!/bin/sh\nexec ${command} "$@"\n`;
/** Keeps each payload and its answer, which a failed test prints. */
const RECORDING_HOOK = `#!/bin/bash
input=$(cat)
output=$(node /mnt/grimoire/grimoire-hook.cjs "$@" <<< "$input")
printf '%s\\n  %s\\n  %s\\n' "$*" "$input" "$output" >> ${HOME}/hooks.log
echo "$output"
`;

export const GATE = "grimoire standard gate check --task-id T-1 --strict";
export const CART = "src/cart.js";
/** The cart's last statement: as it is, with a wrong fix, and with the right one. */
export const [BUGGY, WRONG, RIGHT] = ["sum", "sum + cart.discount", "sum - cart.discount"].map(
  (is) => `  return ${is};`,
);

/** Moves Grimoire from the PATH into the project. */
export const LOCAL_INSTALL = `mkdir -p node_modules/.bin
  mv /usr/local/bin/grimoire* node_modules/.bin
  echo node_modules >> .git/info/exclude
  node_modules/.bin/grimoire hooks install`;

export const server = (...args) => ({ command: "node", args: ["/mnt/inside/server.mjs", ...args] });

/**
 * Someone who has just cloned the cart, in an enclosure. Its author enrolled it for this client, added the task T-1 and
 * ran `authored`, with another home: the colleague has no key, and nothing that is computed.
 */
export async function colleague(client, options = {}) {
  const { authored = "", provider = client.provider, enrols = true, criterion = TITLE, ...given } = options;
  const order = enclosure();
  const env = { ...OFFLINE, ...client.env };
  const write = (files) =>
    order({
      files: Object.fromEntries(
        Object.entries(files).map(([path, value]) => [path, typeof value === "string" ? value : JSON.stringify(value)]),
      ),
    });
  const configure = (changes) =>
    write(client.settings({ servers: {}, sandboxed: false, trusted: true, ...given, ...changes }));
  const run = (command, script?, cwd = PROJECT) => order({ command, cwd, env, script });
  async function sh(command, cwd = PROJECT) {
    const { status, stdout, stderr } = await run(command, undefined, cwd);
    expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }

  const example = ["package.json", CART, "test/cart.test.js"];
  await configure({});
  await write({
    ...Object.fromEntries(example.map((path) => [`${AUTHOR}/cart/${path}`, readFileSync(join(EXAMPLE, path), "utf8")])),
    [`${AUTHOR}/.gitconfig`]: "[user]\nname = author\nemail = author@example.test\n[init]\ndefaultBranch = main\n",
    [`${HOME}/.gitconfig`]: "[user]\nname = colleague\nemail = colleague@example.test\n",
    [`${HOME}/calls`]: "",
    [`${HOME}/hooks.log`]: "",
    // Codex runs commands in a login shell, which has only the system's PATH.
    [`/usr/local/bin/${client.host}`]: launcher(`/mnt/node_modules/${client.program}`),
    "/usr/local/bin/node": launcher("/mnt/node"),
    "/usr/local/bin/grimoire": launcher("node /mnt/grimoire/grimoire.cjs"),
    "/usr/local/bin/grimoire-hook": RECORDING_HOOK,
  });
  const enrol = `sed -i 's/${TITLE}/${criterion}/' test/cart.test.js
    grimoire init --profile governed --provider ${provider} --host ${client.host} --pattern prompt-injection-firewall
    grimoire task add "Totals ignore discounts" -a "${criterion}" --id T-1 --ready`;
  const hooksAlone = `grimoire hooks install --host ${client.host}`;
  await sh(
    `export HOME=${AUTHOR}
    git init
    printf 'needs:\\n  commands:\\n    test-runner: node --test\\n' > project-context.yaml
        ${enrols ? enrol : hooksAlone}
    ${authored}
    git add --all
    git commit --message Enrol
    git clone . ${PROJECT}`,
    `${AUTHOR}/cart`,
  );

  let log = "";
  onTestFailed(() => console.error(log));
  /** Runs a command that starts the client. `after(step)` is what the model heard in answer to that step. */
  async function play(command, script, cwd = PROJECT) {
    const result = await run(`: > ~/hooks.log\n${command}`, script, cwd);
    log = `${result.stdout.slice(-1000)}\n${result.stderr.slice(-2000)}\n${await sh("cat ~/hooks.log")}`;
    expect(result.strays).toEqual([]);
    return { ...result, after: (step) => result.heard[script.steps.indexOf(step) + 1] };
  }

  return {
    sh,
    run,
    write,
    configure,
    play,
    /** A whole conversation, which must use up its steps and no more. */
    async talk(steps, { subagent = [], cwd = PROJECT, flags = "" } = {}) {
      const result = await play(client.headless + flags, { steps, subagent }, cwd);
      expect([result.status, result.heard.length]).toEqual([0, steps.length]);
      return result;
    },
    /** The calls that reached one of our small servers. */
    calls: async () => (await sh("cat ~/calls")).split("\n").filter(Boolean),
  };
}
