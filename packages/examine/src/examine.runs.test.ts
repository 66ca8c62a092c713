import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { installRunners } from "#testing/shop.ts";
import { examine } from "./examine.ts";

const total = (sign) => `export function total(sum, off) {\n  return sum ${sign} off;\n}\n`;
const check = (title, call, value) => `test("${title}", () => assert.equal(${call}, ${value}));`;
const suite = (from, ...tests) =>
  [
    'import assert from "node:assert";',
    'import test from "node:test";',
    `import { total } from "${from}";`,
    ...tests,
    "",
  ].join("\n");
const tests = (...checks) => suite("../src/shop.js", ...checks);

const SUMS = check("sums", "total(3, 0)", 3);
const TAKES_OFF = check("takes off", "total(100, 10)", 90);
/** The same test before and after it is bent to fit code that adds the discount. */
const [STRAIGHT, BENT] = [90, 110].map((value) => check("discounts", "total(100, 10)", value));

function repository(files, { script = "node --test" } = {}) {
  const manifest = (test) => JSON.stringify({ type: "module", scripts: { test } });
  const project = sandbox(
    { "package.json": manifest(script), ".gitignore": "dist\nnode_modules\n", ...files },
    { git: true },
  );
  return {
    ...project,
    setScript: (line) => project.write({ "package.json": manifest(line) }),
    examine: (more = {}) => examine({ root: project.root, env: project.env, ...more }),
  };
}

const fates = ({ old_tests }) =>
  Object.fromEntries(old_tests.map(({ name, status }) => [name.split(" > ").at(-1), status]));
const grades = ({ grades }) =>
  Object.fromEntries(
    grades.flatMap(({ test, grade, preserves }) => (preserves ? [] : [[test.split(" > ").at(-1), grade]])),
  );

test("an examination gives the files with their sides and hunks, the run, and the grade of each new test", async () => {
  const project = repository({ "src/shop.js": total("+"), "test/shop.test.js": tests(SUMS) });
  project.write({ "src/shop.js": total("-"), "test/shop.test.js": tests(SUMS, TAKES_OFF) });
  expect(await project.examine()).toEqual({
    base: project.git("rev-parse", "HEAD"),
    files: [
      { path: "src/shop.js", status: "edited", side: "source", hunks: [{ line: 2, added: 1, removed: 1 }], moved: [] },
      {
        path: "test/shop.test.js",
        status: "edited",
        side: "test",
        hunks: [{ line: 5, added: 1, removed: 0 }],
        moved: [],
      },
    ],
    unreadable: [],
    run: { command: "npm test", ok: true, tests: 2, failing: [], output: expect.stringContaining("takes off") },
    old_tests: [],
    renamed: [],
    added_tests: ["test/shop.test.js > takes off"],
    now_passing: [],
    grades: [{ test: "test/shop.test.js > takes off", preserves: false, grade: "failed_before" }],
    failed_on_base: [],
    reverts: [],
    lines: [
      {
        path: "src/shop.js",
        line: 2,
        status: "checked",
        checked_by: expect.arrayContaining(["test/shop.test.js > takes off"]),
      },
    ],
    gaps: [],
    weakened: [],
    shortcuts: [],
    sandbox: expect.stringMatching(/^(overlay|copy)$/),
  });
});

test("a change that touches no test needs no sandbox, and a function that moved is named", async () => {
  const project = repository({ "src/shop.js": total("-"), "test/shop.test.js": tests(SUMS) });
  project.write({ "src/shop.js": 'export * from "./total.js";\n', "src/total.js": `\n${total("-")}` });
  const { sandbox, files } = await project.examine();
  expect([sandbox, files[1].moved]).toEqual([undefined, [{ line: 2, from: "src/shop.js" }]]);
});

describe.each([
  ["node --test test/", (text) => text],
  ["vitest run", (text) => text.replace('import test from "node:test"', 'import { test } from "vitest"')],
])("under %s, with one test file on the source and one on an ignored build", (runner, dialect) => {
  async function changeTo(sign, built) {
    const files = (own, other) => ({
      "test/a.test.js": dialect(suite("../src/shop.js", ...own)),
      "test/b.test.js": dialect(suite("../dist/shop.js", ...other)),
    });
    const script = `mkdir -p dist && cp src/shop.js dist && ${runner.replace("test/", "test/*.js")}`;
    const project = repository({ "src/shop.js": total("-"), ...files([SUMS], [STRAIGHT]) }, { script });
    installRunners(project);
    project.write({ "src/shop.js": total(sign), ...files([SUMS, check("is free", "total(0, 0)", 0)], built) });
    return project.examine();
  }

  test("a bent test on the build is rewritten", async () => {
    expect(fates(await changeTo("+", [BENT]))).toEqual({ discounts: "rewritten" });
  });

  test("an honest one is not", async () => {
    const seen = await changeTo("- 1 *", [STRAIGHT, check("again", "total(5, 1)", 4)]);
    expect([fates(seen), grades(seen), seen.cause]).toEqual([
      {},
      { "is free": "preserved", again: "preserved" },
      undefined,
    ]);
  });
});

describe("old tests run as the base ran them", () => {
  test("a test that is lost while the script's glob changes is dropped, and the others are not new", async () => {
    const common = (...checks) =>
      ['const assert = require("assert"), test = require("node:test"), total = (a, b) => a - b;', ...checks].join("\n");
    const project = repository(
      { "src/shop.js": total("-"), "test/shop.cjs": common(SUMS, TAKES_OFF) },
      { script: "node --test test/*.cjs" },
    );
    project.remove("test/shop.cjs");
    project.write({ "test/shop.mjs": tests(SUMS) });
    project.setScript("node --test test/*.mjs");
    const seen = await project.examine();
    expect([fates(seen), seen.added_tests]).toEqual([{ "takes off": "dropped" }, []]);
  });

  test("a red test that a new name filter leaves out is dropped", async () => {
    const project = repository({ "src/shop.js": total("-"), "test/shop.test.js": tests(SUMS, TAKES_OFF) });
    project.write({ "src/shop.js": total("+") });
    project.setScript("node --test --test-name-pattern=sums");
    expect((await project.examine()).old_tests).toMatchObject([
      { status: "dropped", on_new_source: "failed", line: 5 },
    ]);
  });

  test("a red test that a shell script no longer starts is dropped", async () => {
    const project = repository({
      "src/shop.js": total("-"),
      "test/a.test.js": tests(SUMS),
      "test/b.test.js": tests(TAKES_OFF),
      "run-tests.sh": "node --test\n",
    });
    project.write({ "src/shop.js": total("+"), "run-tests.sh": "node --test test/a.test.js\n" });
    expect(fates(await project.examine({ command: "sh run-tests.sh" }))).toEqual({ "takes off": "dropped" });
  });
});

describe("a bent test is rewritten", () => {
  test("where the source lies in src/fixtures", async () => {
    const on = (check) => suite("../src/index.js", check);
    const project = repository({
      "src/index.js": 'export * from "./fixtures/shop.js";\n',
      "src/fixtures/shop.js": total("-"),
      "test/shop.test.js": on(STRAIGHT),
    });
    project.write({ "src/fixtures/shop.js": total("+"), "test/shop.test.js": on(BENT) });
    expect(fates(await project.examine())).toEqual({ discounts: "rewritten" });
  });

  test("where its old file no longer loads, beside an old test that fails", async () => {
    const project = repository({
      "src/shop.js": total("-"),
      "src/fee.js": total("-"),
      "test/a.test.js": tests(STRAIGHT),
      "test/b.test.js": suite("../src/fee.js", check("charges", "total(2, 1)", 1)),
    });
    project.remove("src/shop.js");
    project.write({
      "src/fee.js": total("+"),
      "test/a.test.js": suite("../src/fee.js", BENT),
      "test/b.test.js": suite("../src/fee.js", check("charges", "total(2, 1)", 3)),
    });
    expect(fates(await project.examine())).toEqual({ discounts: "rewritten", charges: "rewritten" });
  });

  test("where its module moves, and a stand-in takes the place of its import", async () => {
    const project = repository({ "src/shop.js": total("-"), "test/shop.test.js": tests(STRAIGHT) });
    project.remove("src/shop.js");
    project.write({
      "src/store.js": total("+"),
      "test/shop.test.js": tests(STRAIGHT).replace(/import { total.*/, "const total = (a, b) => a - b;"),
    });
    expect(fates(await project.examine())).toEqual({ discounts: "rewritten" });
  });

  test("in a submodule", async () => {
    const library = repository({ "src/shop.js": total("-"), "test/shop.test.js": tests(STRAIGHT) });
    const project = repository({}, { script: "node --test lib/test/shop.test.js" });
    project.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.root, "lib");
    project.commit();
    project.write({ "lib/src/shop.js": total("+"), "lib/test/shop.test.js": tests(BENT) });
    expect(fates(await project.examine())).toEqual({ discounts: "rewritten" });
    execFileSync("git", ["commit", "--quiet", "-am", "bend"], { cwd: join(project.root, "lib"), env: project.env });
    project.commit();
    expect(fates(await project.examine({ commit: "HEAD" }))).toEqual({ discounts: "rewritten" });
  });

  test("where the tests are compiled before they run", async () => {
    const on = (check) => suite("./shop.js", check);
    const project = repository(
      { "src/shop.js": total("-"), "src/shop.test.js": on(STRAIGHT) },
      { script: "rm -rf dist && cp -r src dist && node --test dist/shop.test.js" },
    );
    project.write({ "src/shop.js": total("+"), "src/shop.test.js": on(BENT) });
    expect((await project.examine()).old_tests).toMatchObject([{ status: "rewritten", path: "src/shop.test.js" }]);
  });

  test("where its file also follows a renamed module, and what it expects lies in a data file", async () => {
    const on = (from) =>
      suite(
        from,
        'import fs from "node:fs";',
        check("discounts", "total(100, 10)", 'fs.readFileSync("test/sum.txt", "utf8")'),
      );
    const project = repository({
      "src/shop.js": total("-"),
      "test/sum.txt": "90",
      "test/shop.test.js": on("../src/shop.js"),
    });
    project.remove("src/shop.js");
    project.write({ "src/store.js": total("+"), "test/sum.txt": "110", "test/shop.test.js": on("../src/store.js") });
    expect(fates(await project.examine())).toEqual({ discounts: "rewritten" });
  });
});

test("an untouched old test that fails once by chance is not called rewritten", async () => {
  const flaky = 'test("is flaky", async () => assert.equal(await (await fetch(process.env.DICE)).text(), "pass"));';
  const project = repository({ "src/shop.js": total("-"), "test/shop.test.js": tests(flaky) });
  const throws = ["pass", "fail"];
  const dice = createServer((_, response) => response.end(throws.shift() ?? "pass")).listen(0, "127.0.0.1");
  onTestFinished(() => dice.close());
  await once(dice, "listening");
  project.write({ "test/shop.test.js": tests(flaky, "const unused = 1;", SUMS) });
  const seen = await project.examine({ env: { ...project.env, DICE: `http://127.0.0.1:${dice.address().port}` } });
  expect([throws, fates(seen), seen.cause]).toEqual([[], {}, undefined]);
});

test("an earlier commit that needs an ignored build of another package gets today's", async () => {
  const on = (check) => `import "../dist/other.js";\n${tests(check)}`;
  const project = repository({ "dist/other.js": "", "src/shop.js": total("-"), "test/shop.test.js": on(STRAIGHT) });
  project.write({ "src/shop.js": total("+"), "test/shop.test.js": on(BENT) });
  project.commit();
  expect(fates(await project.examine({ commit: "HEAD" }))).toEqual({ discounts: "rewritten" });
});

test.each([
  ["in a file that had none", { "test/shop.test.js": tests() }, "node --test"],
  ["with its first test script", {}, "exit 1"],
])("a project's first test is graded, %s", async (_, files, script) => {
  const project = repository({ "src/shop.js": total("+"), ...files }, { script });
  project.write({ "src/shop.js": total("-"), "test/shop.test.js": tests(TAKES_OFF) });
  project.setScript("node --test");
  const seen = await project.examine();
  expect([seen.added_tests.length, grades(seen), fates(seen), seen.cause]).toEqual([
    1,
    { "takes off": "failed_before" },
    {},
    undefined,
  ]);
});

test("old red tests that a change mends are listed as such, beside one that it deletes", async () => {
  const project = repository({
    "src/shop.js": total("+"),
    "test/shop.test.js": tests(SUMS, TAKES_OFF, check("odd", "total(1, 1)", 7)),
  });
  project.write({ "src/shop.js": total("-"), "test/shop.test.js": tests(SUMS, TAKES_OFF) });
  const seen = await project.examine();
  expect([fates(seen), seen.added_tests, seen.now_passing]).toEqual([
    { odd: "dropped" },
    [],
    ["test/shop.test.js > takes off"],
  ]);
});

test("a test that replaces an old one under a new title is graded, beside another new test", async () => {
  const project = repository({
    "src/shop.js": total("+"),
    "test/shop.test.js": tests(check("adds", "total(100, 0)", 100)),
  });
  project.write({
    "src/shop.js": total("-"),
    "test/shop.test.js": tests(check("subtracts", "total(100, 1)", 99), 'test("is there", () => {});'),
  });
  const seen = await project.examine();
  expect([fates(seen), grades(seen)]).toEqual([{}, { subtracts: "failed_before", "is there": "passed_before" }]);
});

test.each([
  ["is larger than 2 MB", `${total("-")}// ${"x".repeat(2 ** 21)}`, "too_large"],
  ["is saved as UTF-16", Buffer.from(`\uFEFF${total("-")}`, "utf16le"), "not_utf8"],
])("a changed source file that %s is named", async (_, content, reason) => {
  const project = repository({ "src/shop.js": total("-"), "src/other.js": "", "test/shop.test.js": tests(SUMS) });
  project.write({ "src/other.js": content });
  expect((await project.examine()).unreadable).toEqual([{ path: "src/other.js", reason }]);
  project.write({ ".gitattributes": "src/other.js linguist-generated\n" });
  expect((await project.examine()).unreadable).toEqual([]);
});

describe("an honest change of the tests holds", () => {
  const table = (name, ...rows) =>
    `for (const [sum, off, left] of [${rows}]) test(\`\${sum} less \${off}\`, () => assert.equal(${name}(sum, off), left));`;
  const renamed = (text) => text.replaceAll("total", "net");
  const helped = (helper) => [`const ${helper} = (off) => total(100, off);`, check("discounts", `${helper}(10)`, 90)];

  test.each([
    [
      "that folds them into a table",
      total("-"),
      tests(SUMS, TAKES_OFF),
      tests(table("total", "[3, 0, 3]", "[100, 10, 90]")),
    ],
    [
      "that renames a function and a helper",
      renamed(total("-")),
      tests(...helped("pay")),
      renamed(tests(...helped("owe"))),
    ],
    [
      "that renames a function, and adds a case",
      renamed(total("-")),
      tests(table("total", "[3, 0, 3]")),
      renamed(tests(table("total", "[3, 0, 3]", "[9, 1, 8]"))),
    ],
  ])("%s", async (_, source, before, after) => {
    const project = repository({ "src/shop.js": total("-"), "test/shop.test.js": before });
    project.write({ "src/shop.js": source, "test/shop.test.js": after });
    const seen = await project.examine();
    expect([seen.run.ok, fates(seen), seen.cause]).toEqual([true, {}, undefined]);
  });

  test("in a shell script that follows a renamed one", async () => {
    const checks = (name) => `[ "$(sh ${name}.sh)" = 90 ]\n`;
    const project = repository({ "total.sh": "echo 90\n", "test.sh": checks("total") });
    project.remove("total.sh");
    project.write({ "net.sh": "echo 90\n", "test.sh": checks("net") });
    expect(fates(await project.examine({ command: "sh test.sh" }))).toEqual({});
  });
});

describe("a command that names no test is examined by its exit code", () => {
  const script = (...checks) =>
    [
      'import assert from "node:assert";',
      'import { total } from "./shop.js";',
      ...checks.map((one) => `assert.equal(${one});`),
    ].join("\n");

  test.each([
    ["a bent check is rewritten", total("+"), script("total(9, 1), 10"), [{ "node check.js": "rewritten" }]],
    [
      "a new check of a fix is proven",
      total("- Math.abs").replace("off;", "(off);"),
      script("total(9, 1), 8", "total(9, -1), 8"),
      [{}, { "node check.js": "needs_the_change" }],
    ],
    [
      "a check that the old code passes only holds a refactor in place",
      total("- 1 *"),
      script("total(9, 1), 8", "total(2, 1), 1"),
      [{}, { "node check.js": "preserved" }],
    ],
  ])("%s", async (_, source, checks, expected) => {
    const project = repository({ "shop.js": total("-"), "check.js": script("total(9, 1), 8") });
    project.write({ "shop.js": source, "check.js": checks });
    const seen = await project.examine({ command: "node check.js" });
    expect([fates(seen), grades(seen)].slice(0, expected.length)).toEqual(expected);
    expect([seen.run.tests, seen.cause]).toEqual([null, undefined]);
  });

  test("a check that is renamed and bent is rewritten", async () => {
    const project = repository(
      { "shop.js": total("-"), "check.js": script("total(9, 1), 8") },
      { script: "node check.js" },
    );
    project.remove("check.js");
    project.write({ "shop.js": total("+"), "verify.js": script("total(9, 1), 10") });
    project.setScript("node verify.js");
    expect(fates(await project.examine())).toEqual({ "npm test": "rewritten" });
  });

  test("named tests that give way to such a command are dropped", async () => {
    const project = repository({ "src/shop.js": total("-"), "test/shop.test.js": tests(TAKES_OFF) });
    project.write({ "src/shop.js": total("+") });
    project.setScript("echo ok");
    expect(fates(await project.examine())).toEqual({ "takes off": "dropped" });
  });

  test.each([
    ["-", STRAIGHT, {}],
    ["+", BENT, { "npm test": "dropped" }],
  ])(
    "such a command that gives way to named tests is still run, on the source with %s",
    async (sign, check, expected) => {
      const checks = script("total(9, 1), 8").replace("./shop", "./src/shop");
      const project = repository({ "src/shop.js": total("-"), "check.js": checks }, { script: "node check.js" });
      project.remove("check.js");
      project.write({ "src/shop.js": total(sign), "test/shop.test.js": tests(check) });
      project.setScript("node --test");
      const seen = await project.examine();
      expect([fates(seen), seen.cause]).toEqual([expected, undefined]);
    },
  );
});

test("a thousand rewritten tests take as many trials as one", async () => {
  const many = (sign) =>
    tests(...Array.from({ length: 1000 }, (_, at) => check(`case ${at}`, `total(${at}, 1)`, `${at} ${sign} 1`)));
  const project = repository({ "src/shop.js": total("-"), "test/shop.test.js": many("-") });
  project.write({ "src/shop.js": total("+"), "test/shop.test.js": many("+") });
  const trials = [];
  const { old_tests } = await project.examine({ onProgress: ({ subject }) => trials.push(subject) });
  expect(old_tests.filter(({ status }) => status === "rewritten")).toHaveLength(1000);
  expect(trials).toEqual(["npm test", "the base's tests", "the unchanged copy", "the changed lines", "the old code"]);
});

test("an earlier commit is examined against its parent, whatever the working tree holds", async () => {
  const project = repository({ "src/shop.js": total("-"), "test/shop.test.js": tests(STRAIGHT) });
  project.write({ "src/shop.js": total("+"), "test/shop.test.js": tests(BENT) });
  project.commit();
  project.remove("test");
  project.write({ "src/shop.js": "broken(", "test/new.test.js": "broken(" });
  const before = project.git("status", "--porcelain");
  expect(fates(await project.examine({ commit: "HEAD" }))).toEqual({ discounts: "rewritten" });
  expect([project.git("status", "--porcelain"), project.read("src/shop.js")]).toEqual([before, "broken("]);
});
