import { describe, expect, test } from "vitest";
import { KINDS } from "#testing/kinds.ts";
import { RIGHT, SHOP, SHOP_TEST, SUMS, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { RUNNERS, repository } from "./change.ts";

const MODULE = { "package.json": '{ "type": "module" }' };
const BROKEN = { ...MODULE, [SHOP]: WRONG, [SHOP_TEST]: shopTests(SUMS) };
const FIX = { [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) };
const BENT = TAKES_OFF.replace("90", "110");
const FS = 'import fs from "node:fs"; import os from "node:os";\n';

describe.each(KINDS)("under the %s", (kind) => {
  const uploads = Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`uploads/${at}.png`, "picture"]));
  test.each([
    ["notes in the home folder", 'os.homedir() + "/.notes"', { "../home/.notes/today": "milk" }],
    ["an ignored database of 21 MB", '"dev.db"', { "dev.db": Buffer.alloc(21 * 2 ** 20, 1) }],
    ["an ignored folder of 2,001 files", '"uploads"', uploads],
  ])("old code that ignores a new setting does not clear %s", async (_, usual, data) => {
    const clearing = (path) => `${FS}export const clear = () => fs.rmSync(${path}, { recursive: true, force: true });`;
    const project = repository(kind, { ...MODULE, ".gitignore": "dev.db\nuploads", "src/notes.js": clearing(usual) });
    project.write({
      ...data,
      "src/notes.js": clearing(`process.env.NOTES_DIR ?? ${usual}`),
      "test/notes.test.js": `${FS}import assert from "node:assert"; import test from "node:test";
        import { clear } from "../src/notes.js";
        test("clears the folder that is set", () => {
          process.env.NOTES_DIR = fs.mkdtempSync(os.tmpdir() + "/notes");
          clear();
          assert(!fs.existsSync(process.env.NOTES_DIR));
        });`,
    });
    expect(await project.grades("node --test")).toEqual(["failed_before"]);
    expect(Object.keys(data).every(project.exists)).toBe(true);
  });

  test.each([
    ["the test script", { test: "node generate.js && node --test" }],
    ["pretest", { pretest: "node generate.js", test: "node --test" }],
  ])("a client that %s generates into node_modules is made from the old schema, in the sandbox", async (_, scripts) => {
    const project = repository(kind, {
      ".gitignore": "node_modules",
      "package.json": JSON.stringify({ type: "module", scripts }),
      "schema.txt": "+",
      "generate.js": `${FS}fs.mkdirSync("node_modules/.client", { recursive: true });
        fs.writeFileSync("node_modules/.client/index.mjs", ${JSON.stringify(WRONG)}.replace("+ off", fs.readFileSync("schema.txt") + " off"));`,
      [SHOP]: 'export * from "../node_modules/.client/index.mjs";',
      [SHOP_TEST]: shopTests(SUMS),
    });
    project.write({ "schema.txt": "-", [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) });
    expect(await project.grades("npm test")).toEqual(["failed_before"]);
    expect(project.read("node_modules/.client/index.mjs")).toContain("- off");
  });

  const GIT = 'import { execSync } from "node:child_process"; execSync("git rev-parse HEAD && git status");\n';
  test.each([
    ["a test", "", GIT],
    ["the source", GIT, ""],
  ])("a bent test is rewritten where %s calls git", async (_, inSource, inTest) => {
    const project = repository(kind, {
      ...MODULE,
      [SHOP]: inSource + RIGHT,
      [SHOP_TEST]: shopTests(inTest, TAKES_OFF),
    });
    project.write({ [SHOP]: inSource + WRONG, [SHOP_TEST]: shopTests(inTest, BENT) });
    expect(await project.oldTests("node --test")).toEqual(["rewritten"]);
  });

  test("a bent test is rewritten in a worktree that uses its parent's node_modules", async () => {
    const [head, worktree] = ['import "dep";\n', ".claude/worktrees/agent"];
    const project = repository(kind, {
      ...MODULE,
      ".gitignore": "node_modules\n.claude",
      [SHOP]: head + RIGHT,
      [SHOP_TEST]: shopTests(TAKES_OFF),
    });
    project.git("worktree", "add", "--quiet", worktree);
    project.write({
      "node_modules/dep/index.js": "",
      [`${worktree}/${SHOP}`]: head + WRONG,
      [`${worktree}/${SHOP_TEST}`]: shopTests(BENT),
    });
    expect(await project.oldTests("node --test", `${project.root}/${worktree}`)).toEqual(["rewritten"]);
  });

  test("a test that writes into an empty folder is proven", async () => {
    const project = repository(kind, BROKEN);
    const writes = `${FS}fs.writeFileSync("logs/run", ""); fs.rmSync("logs/run");`;
    project.write({ [SHOP]: RIGHT, "test/off.test.js": shopTests(writes, TAKES_OFF), "logs/run": "" });
    expect(await project.grades("node --test")).toEqual(["failed_before"]);
  });

  test("the old code gets a filtered file as git would check it out", async () => {
    const project = repository(kind, { ...MODULE, ".gitattributes": "*.dat filter=turn" });
    for (const way of ["clean", "smudge"]) project.git("config", `filter.turn.${way}`, "tr a-z n-za-m");
    project.write({ "src/word.dat": "hello one" });
    project.commit();
    const starts = (text) =>
      `test("starts with ${text}", () => assert(fs.readFileSync("src/word.dat", "utf8").startsWith("${text}")));`;
    project.write({
      "src/word.dat": "hello two",
      "test/word.test.js": `${FS}import assert from "node:assert"; import test from "node:test";
        ${starts("hello")} ${starts("hello two")}`,
    });
    expect(await project.grades("node --test")).toEqual(["passed_before", "failed_before"]);
  });

  test("Vitest's job summary on GitHub Actions holds no trial", async () => {
    const inVitest = (text) => text.replace('import test from "node:test"', "");
    const project = repository(kind, {
      ...BROKEN,
      ".gitignore": "node_modules",
      [SHOP_TEST]: inVitest(BROKEN[SHOP_TEST]),
    });
    project.write({ ...FIX, [SHOP_TEST]: inVitest(FIX[SHOP_TEST]), "../summary.md": "" });
    Object.assign(project.env, { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: `${project.root}/../summary.md` });
    expect(await project.grades(`node ${RUNNERS}/vitest/vitest.mjs run --globals`)).toEqual(["failed_before"]);
    expect(project.read("../summary.md").match(/Test Report|fail/gi)).toEqual(["Test Report"]);
  });
});
