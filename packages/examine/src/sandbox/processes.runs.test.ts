// What takes a process of its own to show: being killed, and a machine that is set up otherwise.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { KINDS, snapshot } from "#testing/kinds.ts";
import { sandboxed } from "#testing/trees.ts";

const DRIVER = `
import { sandboxKind, withSandbox } from "./open.ts";
const given = { top: process.cwd(), env: process.env };
const trial = { root: given.top, env: given.env, command: process.argv[2], timeoutMs: Number(process.env.LIMIT_MS ?? 120_000), onOutput: (it) => console.log(it) };
try {
  console.log(JSON.stringify(await sandboxKind(given)));
  await withSandbox(given, (box) => box.withTree({ files: new Map(), network: "own" }, (place) => place.run(trial)));
} catch (error) {
  console.log(error.code, error.message, error.remedy);
}`;

const folder = mkdtempSync(join(tmpdir(), "grimoire-driver-"));
const driver = join(folder, "driver.mjs");
afterAll(() => rmSync(folder, { recursive: true }));
beforeAll(() =>
  build({
    stdin: { contents: DRIVER, resolveDir: import.meta.dirname },
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    bundle: true,
    platform: "node",
    format: "esm",
    outfile: driver,
  }),
);

const start = ({ root, env }, command) => spawn("node", [driver, command], { cwd: root, env });

/** Runs a trial after `setup`, and then `after`, in namespaces that are the test's own. */
function onMachine({ root, env }, setup, command, after = ":") {
  const script = `${setup} && node ${driver} "$0"; ${after}`;
  return text(spawn("unshare", ["-Urm", "sh", "-c", `exec 2>&1; ${script}`, command], { cwd: root, env }).stdout);
}

const DEPENDENCIES = Object.fromEntries(
  Array.from({ length: 1200 }, (_, at) => [`node_modules/dep/${at}.js`, `${at}`]),
);

function installed(kind) {
  const project = sandboxed(kind, { ".gitignore": "node_modules\n.env" });
  project.write({ ...DEPENDENCIES, ".env": "KEY=hunter2" });
  const left = () => readdirSync(project.env.TMPDIR).filter((name) => !name.startsWith("grimoire-kept"));
  return { ...project, left };
}

describe.each(KINDS)("under the %s", (kind) => {
  test.each(["SIGKILL", "SIGTERM"])(
    "%s in a trial leaves nothing behind, and the next run is right",
    async (signal) => {
      const project = installed(kind);
      await project.trial(":");
      const before = snapshot(project.root);
      const child = start(
        project,
        "echo x >node_modules/dep/7.js; cp .env ~/copy; echo running; while :; do date >beat; sleep 0.1; done",
      );
      child.stdout.on("data", (chunk) => chunk.includes("running") && child.kill(signal));
      expect(await once(child, "exit")).toEqual([null, signal]);
      await expect.poll(project.left, { timeout: 30_000 }).toEqual([]);
      expect(snapshot(project.root)).toEqual(before);
      expect(await project.trial("cat node_modules/dep/7.js")).toBe("7");
    },
  );

  test("a kill at any moment leaves no file behind", async () => {
    const project = installed(kind);
    for (const ms of [0, 20, 50, 100, 200, 400]) {
      const child = start(project, "echo x >node_modules/dep/7.js");
      child.stdout.once("data", () => setTimeout(() => child.kill("SIGKILL"), ms));
      await once(child, "exit");
    }
    // A kill in the instant of its making may leave a folder that is empty, or holds a command's two pipes.
    const folders = () => project.left().filter((name) => !name.startsWith("grimoire-pipes"));
    const files = () => folders().flatMap((name) => readdirSync(join(project.env.TMPDIR, name)));
    await expect.poll(files, { timeout: 30_000 }).toEqual([]);
    expect(await project.trial("cat node_modules/dep/7.js")).toBe("7");
  });

  test("gates at once each have a tree of their own", async () => {
    const project = installed(kind);
    await project.trial(":");
    const file = "node_modules/dep/7.js";
    const said = ["a", "b", "c"].map((mark) =>
      text(start(project, `printf ${mark} >>${file}; sleep 1; cat ${file}`).stdout),
    );
    expect((await Promise.all(said)).map((each) => each.trim().slice(-2))).toEqual(["7a", "7b", "7c"]);
    expect(project.left()).toEqual([]);
    expect(await project.trial(`cat ${file}`)).toBe("7");
  });

  test("an old folder of a dead process is removed, and no other", async () => {
    const project = sandboxed(kind);
    const [dead, alive, young] = ["4194305-aaaaaa", `${process.pid}-bbbbbb`, "4194305-cccccc"].map(
      (it) => `grimoire-${it}`,
    );
    for (const name of [dead, alive, young]) mkdirSync(join(project.env.TMPDIR, name));
    for (const name of [dead, alive]) utimesSync(join(project.env.TMPDIR, name), 0, 0);
    await project.trial(":");
    expect(readdirSync(project.env.TMPDIR).sort()).toEqual([alive, young].sort());
  });

  test.runIf(KINDS.includes("overlay")).each(["nr_inodes=2", "nr_inodes=8"])(
    "a full disk (%s) is named, and nothing runs or is left",
    async (limit) => {
      const said = await onMachine(
        installed(kind),
        `mount -t tmpfs -o ${limit} tmpfs $TMPDIR`,
        "echo ran",
        "ls -A $TMPDIR",
      );
      expect(said).toMatch(/no_sandbox .*no space left.* Free some space.*\n$/i);
      expect(said).not.toMatch(/^ran/m);
    },
  );

  test.runIf(KINDS.includes("overlay"))("a trial that fails as the disk fills gives no result", async () => {
    const said = await onMachine(
      sandboxed(kind),
      "mount -t tmpfs -o size=4m tmpfs $TMPDIR",
      "yes >big",
      "ls -A $TMPDIR",
    );
    expect(said).toMatch(/no_sandbox .*no space left.* Free some space.*\n$/i);
  });
});

describe.runIf(KINDS.includes("overlay"))("on another machine", () => {
  test("inside an agent's sandbox, with no namespaces and a read-only home, the copy serves", async () => {
    const setup = "mount --bind ~ ~ && mount -o remount,bind,ro ~ && echo 0 >/proc/sys/user/max_user_namespaces";
    const said = await onMachine(installed("overlay"), setup, "touch ~/x && cat node_modules/dep/7.js");
    expect(said).toMatch(
      /^\{"kind":"copy","cause":"the system refused an overlay \(unshare.*Allow user namespaces.*\n7\n$/,
    );
  });

  test("in a container whose first process reaps no orphan, a trial that was stopped holds nothing up", async () => {
    const setup = 'node() { LIMIT_MS=1000 timeout -s KILL 40 unshare -pf --kill-child --mount-proc node "$@"; }';
    const said = await onMachine(sandboxed("overlay"), setup, "trap '' TERM; sleep 600", "echo ended with $?");
    expect(said).toMatch(/"overlay".*ended with 0\n$/s);
  });

  test("a volume inside the checkout is named, and the copy has its files", async () => {
    const setup = "mount -t tmpfs tmpfs node_modules && echo volume >node_modules/a";
    const said = await onMachine(
      installed("overlay"),
      setup,
      "cat node_modules/a; rm node_modules/a",
      "ls node_modules",
    );
    expect(said).toMatch(/"copy".*node_modules is a mount inside.*\nvolume\n+a\n$/);
  });

  test("a folder on another file system is read-only, and a socket there leads nowhere", async () => {
    const serve = `node -e 'net.createServer().listen("/mnt/socket", () => setTimeout(process.exit, 60000))' >/dev/null 2>&1 &`;
    const setup = `mount -t tmpfs -o nosuid tmpfs /mnt && echo mine >/mnt/a && { ${serve} } && until [ -S /mnt/socket ]; do sleep 0.1; done`;
    const command = "{ mount -o remount,bind,rw /mnt; rm /mnt/a; [ -S /mnt/socket ] || echo masked; } 2>&1";
    const said = await onMachine(sandboxed("overlay"), setup, command, "kill $!; cat /mnt/a");
    expect(said).toMatch(/"overlay".*Read-only file system.*masked\n+mine\n$/s);
  });
});
