import { chmodSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { KINDS, snapshot } from "#testing/kinds.ts";
import { layout, sandboxed } from "#testing/trees.ts";

describe.each(KINDS)("a tree of the %s", (kind) => {
  test("has tracked, untracked and ignored files, empty folders, modes and odd names", async () => {
    const project = sandboxed(kind, { ".gitignore": ".env\nnode_modules", "a b/é'$.txt": "1", "run.sh": "echo 5" });
    project.write({ untracked: "2", ".env": "3", "node_modules/dep/index.js": "4" });
    chmodSync(join(project.root, "run.sh"), 0o755);
    mkdirSync(join(project.root, "empty"));
    const command = "cat a\\ b/* untracked .env node_modules/dep/index.js && ./run.sh && touch empty/new";
    expect(await project.trial(command)).toBe("12345");
  });

  test.runIf(process.platform === "linux")("has a file whose name is not UTF-8", async () => {
    const project = sandboxed(kind);
    writeFileSync(Buffer.from(`${project.root}/caf\xe9.txt`, "latin1"), "coffee");
    expect(await project.trial("cat caf*")).toBe("coffee");
  });

  test("shares Go's build cache with the next tree, where the user has none, and leaves none in the home", async () => {
    const project = sandboxed(kind);
    const said = await project.open(async (box) => {
      await box.withTree(layout(), (place) => project.say(place, 'mkdir -p "$GOCACHE" && echo built >"$GOCACHE/a"'));
      return box.withTree(layout(), (place) => project.say(place, 'cat "$GOCACHE/a"'));
    });
    expect([said, project.exists("../home/.cache")]).toEqual(["built", false]);
  });

  test("tells pnpm to fetch no other version of itself", async () => {
    expect(await sandboxed(kind).trial("echo $NPM_CONFIG_MANAGE_PACKAGE_MANAGER_VERSIONS")).toBe("false");
  });

  test("is laid out with files written, removed, and turned into folders and back", async () => {
    const project = sandboxed(kind, { old: "new", gone: "", "dist/a/b": "", file: "", "folder/inner": "" });
    const laid = {
      old: "old ",
      "file/inner": "inner ",
      file: undefined,
      folder: "flat ",
      gone: undefined,
      dist: undefined,
      "never/there": undefined,
      "deep/run.sh": { bytes: Buffer.from("echo ran"), mode: "executable" },
      link: { bytes: Buffer.from("old"), mode: "link" },
    };
    expect(await project.trial("cat link file/inner folder; deep/run.sh; echo *", laid)).toBe(
      "old inner flat ran\ndeep file folder link old",
    );
  });

  test("is laid out through no link, and never above its top", async () => {
    const project = sandboxed(kind, { "../elsewhere/a": "mine", "../elsewhere/b": "mine" });
    symlinkSync(join(project.root, "../elsewhere"), join(project.root, "out"));
    symlinkSync(join(project.root, "../elsewhere/a"), join(project.root, "one"));
    const before = snapshot(join(project.root, "../elsewhere"));
    expect(await project.trial("cat out/a one", { "out/a": "1", "out/b": undefined, one: "2" })).toBe("12");
    await expect(project.trial(":", { "../elsewhere/a": "3" })).rejects.toMatchObject({ code: "no_sandbox" });
    expect(snapshot(join(project.root, "../elsewhere"))).toEqual(before);
  });

  test("keeps what one command writes for the next, and nothing for the next tree", async () => {
    const project = sandboxed(kind, { ".gitignore": "node_modules", a: "a", "node_modules/dep": "d", "sub/c": "c" });
    const look = "cat a node_modules/dep sub/c; echo *; ls $HOME $TMPDIR | grep -c mark; :";
    const spoil = "printf X >a; printf Y >node_modules/dep; touch mark ~/mark $TMPDIR/mark; chmod 500 sub";
    const seen = await project.open(async (box) => [
      await box.withTree(
        layout({ extra: "" }),
        async (place) => (await project.say(place, spoil)) + (await project.say(place, look)),
      ),
      await box.withTree(layout(), (place) => project.say(place, look)),
    ]);
    expect(seen).toEqual(["XYca extra mark node_modules sub\n2", "adca node_modules sub\n0"]);
  });

  test("shares its scratch folder, shows its files, and maps the checkout's paths both ways", async () => {
    const project = sandboxed(kind, { "sub/a": "new" });
    const file = join(project.root, "sub/a");
    await project.open((box) =>
      box.withTree(layout({ "sub/a": "old" }), async (place) => {
        writeFileSync(join(place.scratch, "in"), "hello");
        const script = 'cat "$1" "$FILE" a; cp "$2/in" "$2/out"; echo made >b; echo " $PWD"';
        const { outputTail } = await project.start(place, "sh", {
          root: join(project.root, "sub"),
          args: ["-c", script, "sh", file, place.scratch],
          env: { ...project.env, FILE: file },
        });
        expect(place.outward(outputTail)).toBe(`oldoldold ${project.root}/sub\n`);
        expect(readFileSync(join(place.scratch, "out"), "utf8")).toBe("hello");
        expect(readFileSync(place.view(join(project.root, "sub/b")), "utf8")).toBe("made\n");
        expect(place.inward(place.inward(file))).toBe(place.inward(file));
        expect(place.inward(`${project.root}-other /x${project.root}`)).toBe(`${project.root}-other /x${project.root}`);
      }),
    );
  });

  test("dates a laid file after the checkout's, so that no build is taken for current", async () => {
    const project = sandboxed(kind, { a: "1", b: "1" });
    const second = (path) => Math.floor(statSync(path).mtimeMs / 1000);
    const [a, b] = [join(project.root, "a"), join(project.root, "b")];
    await project.open((box) =>
      box.withTree(layout({ a: "2" }), async ({ view }) => {
        expect(second(view(a))).toBeGreaterThan(second(a));
        expect(second(view(b))).toBe(second(b));
      }),
    );
  });

  test.each(["relative", "absolute"])("leads a workspace's %s link to its own code", async (form) => {
    const project = sandboxed(kind, { ".gitignore": "node_modules", "packages/shop/index.js": "new" });
    mkdirSync(join(project.root, "node_modules"));
    symlinkSync(
      join(form === "relative" ? ".." : project.root, "packages/shop"),
      join(project.root, "node_modules/shop"),
    );
    expect(await project.trial("cat node_modules/shop/index.js", { "packages/shop/index.js": "old" })).toBe("old");
  });

  test("leads an ignored file's absolute path to its own code", async () => {
    const project = sandboxed(kind, { ".gitignore": ".env", a: "new" });
    project.write({ ".env": `FILE=${project.root}/a` });
    expect(await project.trial(". ./.env; cat $FILE", { a: "old" })).toBe("old");
  });

  test("has a git that knows the history, and commits nothing to the checkout", async () => {
    const project = sandboxed(kind, { a: "1" });
    const before = snapshot(project.root);
    const command = "git status --short && git commit -qam trial && git gc -q --prune=now && git log --format=%s";
    expect(await project.trial(command, { a: "2" })).toBe("M a\ntrial\nstart");
    expect(snapshot(project.root)).toEqual(before);
  });

  test("of a worktree has its git and its parent's dependencies", async () => {
    const project = sandboxed(kind, { ".gitignore": "node_modules\n.claude", a: "1" });
    project.write({ "node_modules/dep/index.js": "console.log('dep')" });
    project.git("worktree", "add", "--quiet", ".claude/worktrees/agent");
    project.given.top = join(project.root, ".claude/worktrees/agent");
    const before = snapshot(project.root);
    const command = `node -e "require('dep')" && git commit -qam trial && git log --format=%s%d`;
    expect(await project.trial(`${command}; rm -rf ../../../node_modules; :`, { a: "2" })).toMatch(
      /^dep\ntrial \(HEAD -> agent\)\nstart \(main\)/,
    );
    expect(snapshot(project.root)).toEqual(before);
  });

  test("has a submodule with its own git", async () => {
    const [project, inner] = [sandboxed(kind), sandboxed(kind, { a: "1" })];
    project.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", inner.root, "inner");
    const before = snapshot(project.root);
    expect(await project.trial("cd inner && git commit -qam trial && git log --format=%s", { "inner/a": "2" })).toBe(
      "trial\nstart",
    );
    expect(snapshot(project.root)).toEqual(before);
  });

  test("runs as the user, without the variables through which CI takes a step's results", async () => {
    const project = sandboxed(kind);
    for (const name of ["STEP_SUMMARY", "OUTPUT", "ENV", "PATH", "SHA"]) project.env[`GITHUB_${name}`] = "set";
    expect(await project.trial("id -u; env | grep GITHUB")).toBe(`${process.getuid()}\nGITHUB_SHA=set`);
  });

  test("is lent to no more users at once than the capacity, each with its own files", async () => {
    const project = sandboxed(kind, { a: "" });
    let [busy, most] = [0, 0];
    await project.open(async (box) => {
      const texts = Array.from({ length: Math.min(box.capacity, 4) + 1 }, (_, at) => `${at}`);
      const read = (a) =>
        box.withTree(layout({ a }), async (place) => {
          most = Math.max(most, ++busy);
          return project.say(place, "sleep 0.3; cat a").finally(() => busy--);
        });
      expect(await Promise.all(texts.map(read))).toEqual(texts);
      expect(most).toBeLessThanOrEqual(box.capacity);
    });
  });
});
