import { mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cart } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { installRunners, RIGHT, SHOP, SHOP_TEST, SUMS, shop, shopTests, TAKES_OFF, WRONG } from "#testing/shop.ts";
import { examineChange } from "../gate/examine-change.ts";
import { replayCommits } from "../index.ts";
import { proveCriterion } from "../tasks/prove.ts";

const FIX = { [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) };
const BEFORE = { "package.json": '{ "type": "module" }', [SHOP]: WRONG, [SHOP_TEST]: shopTests(SUMS) };

/** The run in the checkout leaves the mark, so it passes in no sandbox. */
const PASSES_ONCE =
  'import fs from "node:fs"; test("passes once", () => fs.writeFileSync("mark", "", { flag: "wx" }));';

function repository(files = {}) {
  const project = sandbox({ ...BEFORE, ...files }, { git: true });
  const examine = (more = {}) => examineChange({ ...project.options, command: "node --test", ...more });
  return {
    ...project,
    examine,
    grades: async (more = {}) => (await examine(more)).new_tests.map(({ grade }) => grade),
  };
}

const importing = (from, ...tests) => shopTests(...tests).replace("../src/shop.js", from);

describe("the traps of a mixed tree", () => {
  test("a workspace's links lead to the copy's code", async () => {
    const project = repository({
      ".gitignore": "node_modules",
      "packages/shop/package.json": '{ "name": "@acme/shop", "type": "module", "main": "index.js" }',
      "packages/shop/index.js": WRONG,
    });
    mkdirSync(join(project.root, "node_modules/@acme"), { recursive: true });
    symlinkSync("../../packages/shop", join(project.root, "node_modules/@acme/shop"));
    project.write({ "packages/shop/index.js": RIGHT, "test/off.test.js": importing("@acme/shop", TAKES_OFF) });
    expect(await project.grades()).toEqual(["failed_before"]);
  });

  test("an ignored dist is built again by the project's command, and otherwise nothing is examined", async () => {
    const project = repository({ ".gitignore": "dist", [SHOP_TEST]: importing("../dist/shop.js", SUMS) });
    project.write({ ...FIX, [SHOP_TEST]: importing("../dist/shop.js", SUMS, TAKES_OFF) });
    const command = "mkdir -p dist && cp src/shop.js dist && node --test";
    expect(await project.examine({ command })).toMatchObject({
      ok: true,
      old_tests: [],
      new_tests: [{ grade: "failed_before" }],
    });
    expect(await project.examine()).toMatchObject({
      old_tests: [],
      new_tests: [{ grade: "not_examined", meaning: expect.stringContaining("ignored build") }],
    });
  });

  test("an ignored dist that only points at the source hides no failure", async () => {
    const project = repository({ ".gitignore": "dist", "dist/shop.js": 'export * from "../src/shop.js";' });
    project.write({ ...FIX, [SHOP_TEST]: importing("../dist/shop.js", SUMS, TAKES_OFF) });
    expect(await project.grades()).toEqual(["failed_before"]);
  });

  test("an ignored file that the code needs is supplied", async () => {
    const head = 'import "./version.js";\nimport "../generated/data.js";\n';
    const project = repository({
      ".gitignore": "version.js\ngenerated",
      "src/version.js": "",
      "generated/data.js": "",
      [SHOP]: head + WRONG,
    });
    project.write({ ...FIX, [SHOP]: head + RIGHT });
    expect(await project.grades()).toEqual(["failed_before"]);
  });

  test("a test that passes in no copy is not blamed on the change", async () => {
    const project = repository({ ".gitignore": "mark" });
    project.write({
      ...FIX,
      "test/once.test.js": shopTests(PASSES_ONCE),
    });
    expect(await project.grades()).toEqual(["not_examined", "failed_before"]);
  });

  test("a test that passes in no copy does not hide what became of the other old tests", async () => {
    const adds = (sum) => `test("adds a fee", () => assert.equal(total([1], 1), ${sum}));`;
    const project = repository({ ".gitignore": "mark", [SHOP_TEST]: shopTests(SUMS, PASSES_ONCE, adds(2)) });
    project.write({ [SHOP]: RIGHT, [SHOP_TEST]: shopTests(SUMS, PASSES_ONCE, adds(0)) });
    expect((await project.examine()).old_tests).toMatchObject([
      { name: `${SHOP_TEST} > adds a fee`, status: "rewritten" },
    ]);
  });

  test("a step before the runner may fail on a mixed tree", async () => {
    const project = repository({ "test/data/prices.json": "[]" });
    project.write({ ...FIX, "test/data/prices.json": "[1]", [SHOP_TEST]: shopTests(TAKES_OFF) });
    const report = await project.examine({
      command: "grep -q 'discount off' test/shop.test.js && grep -q -- '- off' src/shop.js && node --test",
    });
    expect(report.new_tests.map(({ grade }) => grade)).toEqual(["failed_before"]);
    expect(report.old_tests).toMatchObject([{ name: `${SHOP_TEST} > sums the prices`, status: "dropped" }]);
  });

  test("what one run leaves in the copy is gone before the next", async () => {
    const once = 'import fs from "node:fs"; if (fs.existsSync("armed")) fs.writeFileSync("mark", "", { flag: "wx" });';
    const project = repository({ ".gitignore": "mark\narmed", [SHOP_TEST]: shopTests(once, SUMS) });
    project.write({ ...FIX, [SHOP_TEST]: shopTests(once, SUMS, TAKES_OFF) });
    expect(await project.grades({ command: "node --test && touch armed" })).toEqual(["failed_before"]);
  });
});

describe.each([
  ["vitest run --globals", 'import { total } from "../src/shop.js";', (code) => `export ${code}`],
  ["jest", 'const { total } = require("../src/shop.js");', (code) => `exports.total = ${code}`],
  ["mocha", 'const { total } = require("../src/shop.js");', (code) => `exports.total = ${code}`],
])("%s", (command, head, exported) => {
  test("tells a fix, a stub, a rewritten and a dropped test apart", async () => {
    const suite = (...tests) =>
      [head, 'const assert = require("assert");', ...tests].join("\n").replaceAll("test(", "it(");
    const source = (sign) => exported(`function total([a, b], off) { return a + b ${sign} off; }`);
    const adds = (sum) => `test("adds the fee", () => assert.equal(total([1, 2], 1), ${sum}));`;
    const project = repository({
      ".gitignore": "node_modules",
      "package.json": "{}",
      [SHOP]: source("+"),
      [SHOP_TEST]: suite(SUMS, adds(4)),
      "test/other.test.js": suite(SUMS),
    });
    installRunners(project);
    project.write({
      [SHOP]: source("-"),
      [SHOP_TEST]: suite(adds(2)),
      "test/new.test.js": suite(TAKES_OFF, 'test("works", () => {});'),
    });
    expect(await project.examine({ command })).toMatchObject({
      ok: false,
      new_tests: [{ grade: "failed_before" }, { grade: "passed_before" }],
      old_tests: [{ status: "rewritten" }, { status: "dropped", on_new_source: "passed" }],
    });
  });
});

describe("the trials", () => {
  const files = (root) =>
    readdirSync(root, { recursive: true })
      .map((path) => [path, statSync(join(root, path)).mtimeMs])
      .sort();

  test("leave the working tree, the index and the stash alone, and say what they run", async () => {
    const project = repository();
    project.write({ "stashed.txt": "" });
    project.git("stash", "--include-untracked");
    project.write(FIX);
    project.git("add", SHOP);
    const [before, steps] = [files(project.root), []];
    await project.examine({ onProgress: ({ step, subject }) => step === "examination" && steps.push(subject) });
    expect(files(project.root)).toEqual(before);
    expect(steps).toEqual(["the changed lines", "the old code"]);
  });

  test("run only the files that they need, and none on an unchanged tree", async () => {
    // Outside the checkout's first run, the other file would never end.
    const other = 'import fs from "node:fs"; while (fs.existsSync("node_modules")); fs.mkdirSync("node_modules");';
    const project = await shop({
      [SHOP]: WRONG,
      [SHOP_TEST]: shopTests(TAKES_OFF),
      "test/other.test.js": shopTests(other, SUMS),
    });
    project.write({ [SHOP]: RIGHT });
    await project.prove("discount");
    const subjects = [];
    for (const run of [true, true, false]) {
      expect((await project.gate({ run, onProgress: ({ subject }) => subjects.push(subject) })).checks).toEqual([]);
    }
    expect(subjects).toEqual(["node --test", "the changed lines", "the old code"]);
  });

  const HANGS = { [SHOP]: WRONG.replace("{", "{ while (off);") };

  test("obey the time limit", async () => {
    const project = await shop({ ...HANGS, [SHOP_TEST]: shopTests(SUMS) });
    project.write(FIX);

    await project.prove("discount");
    const report = await project.gate({ timeoutMs: 8000 });
    expect(report.checks).toMatchObject([
      { id: "acceptance.not_examined", severity: "error", message: expect.stringContaining("time limit of 8 s") },
    ]);
  });

  test("stop at the signal", async () => {
    const project = repository(HANGS);
    project.write(FIX);
    const controller = new AbortController();
    const onProgress = ({ subject }) => subject === "the old code" && setTimeout(() => controller.abort(), 200);
    await expect(project.examine({ signal: controller.signal, onProgress })).rejects.toMatchObject({
      name: "AbortError",
    });
  });

  test("are not made without git", async () => {
    const outside = await cart({ git: false });
    await proveCriterion({ ...outside.task, criterion: "AC-001", test: "discount" });
    expect((await outside.strict()).examination).toMatchObject({
      base: null,
      proofs: [{ grade: "not_examined", proven: false }],
    });
    await expect(examineChange({ ...sandbox().options, command: "true" })).rejects.toMatchObject({
      code: "unknown_base",
    });
    await expect(examineChange(repository().options)).rejects.toMatchObject({ code: "no_test_command" });
  });
});

test("changed code that is not UTF-8 is refused, since nothing can be said of it", async () => {
  const project = repository();
  writeFileSync(join(project.root, "src/other.js"), Buffer.from("\uFEFFexport const one = 1;\n", "utf16le"));
  expect(await project.examine()).toMatchObject({
    verdict: "fail",
    checks: [{ id: "change.unreadable", path: "src/other.js" }],
  });
});

test("a test that is red on an earlier commit and on its parent is only named", async () => {
  const project = repository({ [SHOP_TEST]: shopTests(SUMS, TAKES_OFF) });
  project.write({ "src/other.js": "export {};\n" });
  project.commit();
  const { commits } = await replayCommits({ ...project.options, command: "node --test", last: 1 });
  expect(commits).toMatchObject([{ verdict: "review", checks: [{ id: "change.red_before" }] }]);
});
