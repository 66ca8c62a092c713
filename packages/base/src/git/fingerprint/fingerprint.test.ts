import { chmodSync, mkdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { isCounted } from "./counted.ts";
import { fingerprintTree } from "./fingerprint.ts";

const FILES = { "a.txt": "one\n", "src/b.txt": "two\n" };
const LONG_AGO = new Date("2020-01-01");

/** Holds the fast mode to the thorough one on every call. */
async function fingerprint({ root, env }, folder = ".") {
  const [fast, thorough] = await Promise.all(
    [false, true].map((thorough) => fingerprintTree({ root: join(root, folder), env, thorough })),
  );
  expect(fast).toEqual(thorough);
  return { digest: fast.digest, files: fast.files };
}
const digest = async (box, folder) => (await fingerprint(box, folder)).digest;
const paths = async (box, folder) => [...(await fingerprint(box, folder)).files.keys()].sort();

function withSubmodule() {
  const box = sandbox(FILES, { git: true });
  box.git(
    "-c",
    "protocol.file.allow=always",
    "submodule",
    "add",
    sandbox({ "lib.txt": "lib\n" }, { git: true }).root,
    "vendor",
  );
  box.commit();
  return box;
}

test.each([
  ["src/target/a.ts", true],
  ["target", true],
  ["my-target/a", true],
  [".coveragerc", true],
  ["_grimoire/standard/evidence-gates.yaml", true],
  ["target/debug/a", false],
  ["crate/target/a", false],
  ["a/node_modules/b", false],
  ["a/__pycache__/b.pyc", false],
  [".coverage", false],
  ["_grimoire-output/evidence/T-1/test-run.json", false],
  ["_grimoire-runtime-output/a", false],
  ["_grimoire/standard/task-board.yaml", false],
  ["_grimoire/standard/.generated.json", false],
])("%s counts: %s", async (path, counted) => {
  const box = sandbox({ "crate/Cargo.toml": "", [path]: "x" });
  expect(isCounted(path, box.root)).toBe(counted);
  expect((await paths(box)).includes(path)).toBe(counted);
  box.git("init");
  expect((await paths(box)).includes(path)).toBe(counted);
  box.commit();
  expect((await paths(box)).includes(path)).toBe(counted);
});

describe("the same content keeps its digest", () => {
  test("from no repository to a clone, with ignore rules, links and odd names", async () => {
    const box = sandbox({
      ...FILES,
      ".gitignore": "*.log\nbuild/\n/top\n",
      "src/.gitignore": "!kept.log\n!build/\n",
      ...Object.fromEntries(
        [
          "x.log",
          "X.LOG",
          "src/kept.log",
          "build/a",
          "src/build/a",
          "top",
          "src/top",
          'é "q"\n\t\\.txt',
          "-rf",
          "...",
        ].map((path) => [path, path]),
      ),
    });
    symlinkSync("nowhere", join(box.root, "link"));
    if (process.platform === "linux")
      writeFileSync(Buffer.concat([Buffer.from(`${box.root}/latin`), Buffer.of(0xe9)]), "x");

    const before = await fingerprint(box);
    expect(before.files.has("x.log")).toBe(false);
    box.git("init");
    expect(await fingerprint(box)).toEqual(before);
    box.commit();
    expect(await fingerprint(box)).toEqual(before);
    expect(await fingerprint({ ...box, env: { PATH: box.home } })).toEqual(before);
    box.git("clone", "-c", "core.symlinks=false", ".", "../clone");
    expect(await fingerprint(box, "../clone")).toEqual(before);
  });

  test("in an autocrlf clone, a linked worktree and a sparse checkout", async () => {
    const box = sandbox(FILES, { git: true });
    const before = await digest(box);
    box.git("clone", "-c", "core.autocrlf=true", ".", "../crlf");
    box.git("worktree", "add", "../linked");
    box.git("clone", "--sparse", ".", "../sparse");
    expect([box.read("../crlf/a.txt"), box.exists("../sparse/src")]).toEqual(["one\r\n", false]);
    for (const folder of ["../crlf", "../linked", "../sparse"]) expect(await digest(box, folder)).toBe(before);
  });

  test("when a file committed with CRLF is touched, edited and added under text=auto", async () => {
    const box = sandbox({ "a.txt": "one\r\n" }, { git: true });
    box.write({ ".gitattributes": "* text=auto\n" });
    const before = await digest(box);
    utimesSync(join(box.root, "a.txt"), LONG_AGO, LONG_AGO);
    expect(await digest(box)).toBe(before);
    box.write({ "a.txt": "two\r\n" });
    const edited = await digest(box);
    box.commit();
    expect(await digest(box)).toBe(edited);
  });

  test.each([undefined, "app/", "app/*", "*"])(
    "in a subfolder, where the outer repository ignores %s",
    async (rule) => {
      const box = sandbox(
        { "app/a.txt": FILES["a.txt"], "app/src/b.txt": FILES["src/b.txt"], ".gitignore": rule ?? "" },
        { git: true },
      );
      box.write({ "outside.txt": "x" });
      expect(await digest(box, "app")).toBe(await digest(sandbox(FILES)));
      box.write({ "app/a.txt": "new" });
      expect(await digest(box, "app")).toBe(await digest(sandbox({ ...FILES, "a.txt": "new" })));
    },
  );

  test("across the first commit of a SHA-256 repository", async () => {
    const box = sandbox(FILES);
    box.git("init", "--object-format=sha256");
    const before = await digest(box);
    box.commit();
    expect(await digest(box)).toBe(before);
  });
});

describe("an edit changes the digest", () => {
  test.each([
    ["of the same size and mtime, in the second of indexing", () => {}],
    ["under assume-unchanged", (git) => git("update-index", "--assume-unchanged", "a.txt")],
    ["under skip-worktree", (git) => git("update-index", "--skip-worktree", "a.txt")],
    [
      "where git is told not to look",
      (git) => [git("config", "core.trustctime", "false"), git("config", "core.checkStat", "minimal")],
    ],
  ])("%s, and so does a deletion", async (_, hide) => {
    const box = sandbox(FILES);
    const before = await digest(box);
    const backdate = () => utimesSync(join(box.root, "a.txt"), LONG_AGO, LONG_AGO);
    backdate();
    box.git("init");
    box.commit();
    hide(box.git);
    box.write({ "a.txt": "eno\n" });
    backdate();
    expect(await digest(box)).not.toBe(before);
    box.remove("a.txt");
    expect(await paths(box)).toEqual(["src/b.txt"]);
  });

  test("inside a submodule or a nested repository", async () => {
    const box = withSubmodule();
    box.git("init", "nested");
    const seen = new Set([await digest(box)]);
    for (const path of ["vendor/lib.txt", "vendor/new.txt", "nested/new.txt"]) {
      box.write({ [path]: "edited" });
      seen.add(await digest(box));
    }
    expect(seen.size).toBe(4);
  });

  test("when a file becomes a folder, or a link with the same text", async () => {
    const box = sandbox({ a: "b", c: "d" }, { git: true });
    const before = await fingerprint(box);
    box.remove("a");
    symlinkSync("b", join(box.root, "a"));
    box.remove("c");
    box.write({ "c/e": "" });
    expect(await paths(box)).toEqual(["a", "c/e"]);
    expect((await fingerprint(box)).files.get("a")).not.toBe(before.files.get("a"));
  });
});

describe("the executable bit", () => {
  test("counts alike before git, untracked, staged and in a clone", async () => {
    const box = sandbox(FILES);
    const plain = await digest(box);
    chmodSync(join(box.root, "a.txt"), 0o755);
    const executable = await digest(box);
    expect(executable).not.toBe(plain);
    box.git("init");
    expect(await digest(box)).toBe(executable);
    box.commit();
    box.git("clone", ".", "../clone");
    expect([await digest(box), await digest(box, "../clone")]).toEqual([executable, executable]);
    chmodSync(join(box.root, "a.txt"), 0o644);
    expect(await digest(box)).toBe(plain);
  });

  test("is the index's where the file system keeps none", async () => {
    const box = sandbox(FILES);
    chmodSync(join(box.root, "a.txt"), 0o755);
    box.git("init");
    box.commit();
    const before = await digest(box);
    box.git("config", "core.fileMode", "false");
    chmodSync(join(box.root, "a.txt"), 0o644);
    chmodSync(join(box.root, "src/b.txt"), 0o755);
    expect(await digest(box)).toBe(before);
  });
});

test("a submodule that is not checked out stands for its commit", async () => {
  const box = withSubmodule();
  box.git("clone", ".", "../clone");
  expect((await fingerprint(box, "../clone")).files.get("vendor")).toBe(
    `submodule:${box.git("rev-parse", "HEAD:vendor")}`,
  );
});

test("leaves git's index as it was", async () => {
  const box = sandbox(FILES, { git: true });
  utimesSync(join(box.root, "a.txt"), LONG_AGO, LONG_AGO);
  const index = () => readFileSync(join(box.root, ".git/index"));
  const before = index();
  await digest(box);
  expect(index()).toEqual(before);
});

describe("properties", () => {
  const PATHS = ["a.txt", "b c.bin", "src/é.ts", "src/target/d.rs", ".hidden"];
  const tree = fc.dictionary(fc.constantFrom(...PATHS), fc.uint8Array({ minLength: 1, maxLength: 40 }), { minKeys: 2 });
  const eachFile = (act) => (box) => {
    for (const path of PATHS.filter(box.exists)) act(join(box.root, path));
  };
  const KEEP_CONTENT = {
    add: ({ git }) => git("add", "--all"),
    intend: ({ git }) => git("add", "--intent-to-add", "."),
    commit: ({ commit }) => commit(),
    untrack: ({ git }) => git("rm", "-rf", "--cached", "--ignore-unmatch", "."),
    unstage: ({ git }) => git("reset"),
    refresh: ({ git }) => git("status"),
    indexV4: ({ git }) => git("update-index", "--index-version", "4"),
    detach: ({ git, commit }) => [commit(), git("checkout", "--detach")],
    uncommit: ({ git, commit }) => [commit(), commit(), git("reset", "--soft", "HEAD~")],
    stash: ({ git }) => git("stash", "--include-untracked").startsWith("Saved") && git("stash", "pop"),
    touch: eachFile((file) => utimesSync(file, LONG_AGO, LONG_AGO)),
    chmod: eachFile((file) => chmodSync(file, 0o600)),
    emptyFolder: ({ root }) => mkdirSync(join(root, "empty"), { recursive: true }),
  };
  const steps = fc.array(fc.constantFrom(...Object.keys(KEEP_CONTENT)), { minLength: 1, maxLength: 5 });

  function repositoryWith(files) {
    const box = sandbox({}, { git: true });
    box.write(files);
    return box;
  }
  function play(box, step) {
    // Git refuses to stash an intent to add.
    if (step === "stash") box.git("add", "--all");
    KEEP_CONTENT[step](box);
  }

  test("no git operation that keeps the content changes the digest", async () => {
    const property = fc.asyncProperty(tree, steps, async (files, steps) => {
      const expected = await digest(sandbox(files));
      const box = repositoryWith(files);
      for (const step of steps) {
        play(box, step);
        expect(await digest(box)).toBe(expected);
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 15 });
  });

  test("any change to a counted file changes the digest", async () => {
    const change = fc.constantFrom("flip", "append", "delete", "rename");
    const property = fc.asyncProperty(tree, steps, change, fc.nat(), async (files, steps, change, pick) => {
      const box = repositoryWith(files);
      for (const step of steps) play(box, step);
      const before = await digest(box);
      const [path, bytes] = Object.entries(files)[pick % Object.keys(files).length];
      if (change === "flip") box.write({ [path]: bytes.with(pick % bytes.length, bytes[pick % bytes.length] ^ 1) });
      else if (change === "append") box.write({ [path]: Uint8Array.of(...bytes, 0) });
      else box.remove(path);
      if (change === "rename") box.write({ [`${path}2`]: bytes });
      KEEP_CONTENT.touch(box);
      expect(await digest(box)).not.toBe(before);
    });
    await fc.assert(property, { seed: 4, numRuns: 25 });
  });
});
