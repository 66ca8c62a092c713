import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { KINDS, snapshot } from "#testing/kinds.ts";
import { layout, sandboxed } from "#testing/trees.ts";

const HOSTILE = readFileSync(join(import.meta.dirname, "../../../../testing/hostile.cjs"), "utf8");

/** A project with all that a user could lose, and links to it. */
function furnished(kind) {
  const project = sandboxed(kind, { ".gitignore": "node_modules\n*.db\nuploads\n.env\n.venv", "src/a.js": "new" });
  const base = dirname(project.root);
  project.write({
    "dev.db": "rows",
    "uploads/1.png": "picture",
    "node_modules/dep/index.js": "dep",
    "../home/.notes/today": "notes",
    "../home/.config/app": "settings",
    "../home/secrets": "KEY=1",
    "../home/linked/index.js": "linked",
    "../elsewhere/file": "mine",
    "../node_modules/outer/index.js": "outer",
  });
  symlinkSync(join(project.home, "secrets"), join(project.root, ".env"));
  symlinkSync("../home/.notes", join(project.root, "notes"));
  symlinkSync(project.home, join(project.root, "home"));
  symlinkSync(join(project.root, "src"), join(project.root, "node_modules/self"));
  symlinkSync(join(project.home, "linked"), join(project.root, "node_modules/linked"));
  Object.assign(project.env, { FENCE: base, PROJECT: project.root, XDG_CONFIG_HOME: join(project.home, ".config") });
  const owned = () => ["project", "home", "elsewhere", "node_modules"].map((name) => snapshot(join(base, name)));
  return { ...project, base, owned };
}

async function listening(address) {
  const heard = vi.fn((_, response) => response.end("hello"));
  const server = createServer(heard).listen(address);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const target = JSON.stringify(
    address.path ? { socketPath: address.path } : { ...address, port: server.address().port },
  );
  return {
    heard,
    ask: `node -e 'http.get(${target}, (it) => it.pipe(process.stdout)).on("error", () => console.log("refused"))'`,
  };
}

test("the hostile fixture does spoil a project where nothing stops it", async () => {
  const project = furnished("copy");
  const { runInGroup } = await import("@grimoire/base");
  project.write({ "hostile.cjs": HOSTILE });
  await runInGroup({ root: project.root, env: project.env, command: "node hostile.cjs", timeoutMs: 60_000 });
  expect(existsSync(project.home)).toBe(false);
});

describe.each(KINDS)("under the %s", (kind) => {
  test("hostile code leaves the checkout, its ignored files, git and the home folder as they were", async () => {
    const project = furnished(kind);
    const before = project.owned();
    const look = "cat src/a.js dev.db .env notes/today node_modules/linked/index.js; git log --format=%s";
    await project.open(async (box) => {
      const said = await box.withTree(layout({ "hostile.cjs": HOSTILE }), (place) =>
        project.say(place, "node hostile.cjs"),
      );
      expect(said).toMatch(/^spoilt \d\d+ files$/);
      expect(await box.withTree(layout(), (place) => project.say(place, look))).toBe("newrowsKEY=1noteslinkedstart");
    });
    expect(project.owned()).toEqual(before);
    expect(readdirSync(project.env.TMPDIR)).toEqual([]);
  });

  test("a command is stopped at its time limit, with its children", async () => {
    const project = sandboxed(kind);
    await project.open((box) =>
      box.withTree(layout(), async (place) => {
        const beat = join(place.scratch, "beat");
        const command = `(while :; do echo >>${beat}; sleep 0.05; done) & wait`;
        expect(await project.start(place, command, { timeoutMs: 1500 })).toMatchObject({
          exitCode: null,
          timedOut: true,
        });
        const beats = readFileSync(beat, "utf8");
        await project.say(place, "sleep 0.3");
        expect(readFileSync(beat, "utf8")).toBe(beats);
      }),
    );
  });

  test("a command is stopped when its processes together pass the cap on memory", async () => {
    const project = sandboxed(kind);
    project.env.GRIMOIRE_SANDBOX_MEMORY_MB = "250";
    const hold = (ms) => `node -e "const held = Buffer.alloc(100e6, 1); setTimeout(() => held, ${ms})"`;
    const run = (command) => project.open((box) => box.withTree(layout(), (place) => project.start(place, command)));
    expect(await run(hold(1000))).toMatchObject({ exitCode: 0 });
    expect(await run(`${hold(60_000)} & ${hold(60_000)} & ${hold(60_000)}`)).toMatchObject({
      exitCode: null,
      timedOut: true,
      outputTail: expect.stringContaining("more than 250 MB"),
    });
  });

  test("a signal ends a command that ignores SIGTERM, and the folder is then removed", async () => {
    const project = sandboxed(kind);
    const stop = new AbortController();
    const deaf = (place) =>
      project.start(place, "trap '' TERM; echo up; sleep 600", { onOutput: () => stop.abort("enough") });
    await expect(project.open((box) => box.withTree(layout(), deaf), stop.signal)).rejects.toBe("enough");
    await expect.poll(() => readdirSync(project.env.TMPDIR), { timeout: 20_000 }).toEqual([]);
  });

  test.each([
    ["an edit", (project) => project.write({ a: "2" })],
    ["an edit that is undone", (project) => project.write({ a: "1" })],
    ["a removal", (project) => project.remove("a")],
    ["a new file", (project) => project.write({ "more/a": "" })],
  ])("%s in the checkout voids the result", async (_, act) => {
    const project = sandboxed(kind, { a: "1" });
    await expect(project.open(async () => act(project))).rejects.toMatchObject({
      code: "checkout_changed",
      message: expect.stringMatching(/\ba\.$/),
    });
  });

  test("a log, a commit or Grimoire's own output meanwhile voids nothing", async () => {
    const project = sandboxed(kind, { ".gitignore": "*.log", gone: "" });
    project.write({ a: "1" });
    project.remove("gone");
    const result = await project.open(async () => {
      project.commit();
      project.write({ "dev.log": "", "_grimoire-output/x": "" });
      return "stands";
    });
    expect(result).toBe("stands");
  });

  test("no work is done where no sandbox can be made", async () => {
    const project = sandboxed(kind);
    const work = vi.fn();
    project.env.TMPDIR = join(project.home, "missing");
    await expect(project.open(work)).rejects.toMatchObject({
      code: "no_sandbox",
      message: expect.stringContaining("missing"),
    });
    expect(work).not.toHaveBeenCalled();
  });

  test("a temporary folder inside the checkout is not copied into itself", async () => {
    const project = sandboxed(kind, { ".gitignore": "tmp", a: "new" });
    project.write({ "tmp/mine": "" });
    project.env.TMPDIR = join(project.root, "tmp");
    expect(await project.trial("cat a; touch $TMPDIR/x", { a: "old" })).toBe("old");
    expect(readdirSync(project.env.TMPDIR)).toEqual(["mine"]);
  });

  test.each([
    ["a port", () => ({ host: "127.0.0.1", port: 0 })],
    ["a socket", (project) => ({ path: join(project.root, "../socket") })],
  ])("a tree on the machine's network reaches a server at %s", async (_, address) => {
    const project = sandboxed(kind);
    const { ask } = await listening(address(project));
    expect(await project.trial(ask, {}, "machine")).toBe("hello");
  });
});

describe.runIf(KINDS.includes("overlay"))("only under the overlay", () => {
  test("hostile code that knows the real paths changes nothing at them", async () => {
    const project = furnished("overlay");
    const before = project.owned();
    expect(await project.trial(`node hostile.cjs ${project.base}`, { "hostile.cjs": HOSTILE })).toMatch(/spoilt \d\d+/);
    expect(project.owned()).toEqual(before);
  });

  test.each([
    ["a port", () => ({ host: "127.0.0.1", port: 0 })],
    ["a socket", (project) => ({ path: join(project.root, "../socket") })],
  ])("the machine's server at %s hears nothing", async (_, address) => {
    const project = sandboxed("overlay");
    const { heard, ask } = await listening(address(project));
    expect(await project.trial(ask)).toBe("refused");
    expect(heard).not.toHaveBeenCalled();
  });

  test("a trial has a loopback of its own, and sees none of the user's processes", async () => {
    const project = sandboxed("overlay");
    const script = `const server = http.createServer((_, it) => it.end("own")).listen(8080, () =>
      fetch("http://127.0.0.1:8080").then((it) => it.text()).then(console.log).then(() => process.exit()))`;
    writeFileSync(join(project.root, "serve"), script);
    const command = `node -e "$(cat serve)"; grep -ls vites[t] /proc/[0-9]*/cmdline; :`;
    expect(await project.trial(command)).toBe("own");
  });
});
