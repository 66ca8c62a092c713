import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { failureOf, kinds, outcomes } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { installRunners } from "#testing/shop.ts";
import { runSuite } from "./suite.ts";

/** A project in which the real runners are installed, as npm would link them. */
function project(files) {
  const box = sandbox({ "package.json": "{}", ...files });
  installRunners(box);
  const env = { ...box.env, TMPDIR: box.home };
  return { ...box, run: (command, more) => runSuite({ root: box.root, env, command, timeoutMs: 150_000, ...more }) };
}

const CART = `
describe("cart", () => {
  it("adds", () => console.log("FAIL ImportError"));
  it("discounts", () => { throw new Error("expected 90"); });
  it.skip("ships", () => {});
});`;
const CART_OUTCOMES = [
  "passed test/cart.test.js > cart > adds",
  "failed test/cart.test.js > cart > discounts",
  "skipped test/cart.test.js > cart > ships",
];
const NODE_TEST = 'const { describe, it, before } = require("node:test");';

const RUNNERS = [
  { runner: "node:test", command: "node --test", head: NODE_TEST, says: /fail 1/, none: "node --test" },
  {
    runner: "vitest",
    command: "vitest run --globals",
    head: "",
    says: /1 failed/,
    none: "vitest run --passWithNoTests",
  },
  { runner: "jest", command: "jest", head: "", says: /1 failed/, none: "jest --passWithNoTests" },
  { runner: "mocha", command: "mocha", head: "", says: /1 failing/, none: "mocha empty.js" },
];

describe.each(RUNNERS)("$runner", ({ runner, command, head, says, none }) => {
  test("names its tests behind a package script that resets NODE_OPTIONS and masks the exit code", async () => {
    const scripts = { test: `NODE_OPTIONS=--no-deprecation ${command} 2>&1 | tail -40; echo done` };
    const { run, root } = project({ "package.json": JSON.stringify({ scripts }), "test/cart.test.js": head + CART });
    const result = await run("npm test");

    expect(outcomes(result)).toEqual(CART_OUTCOMES);
    expect(result).toMatchObject({ exitCode: 0, runners: [runner], leftRunning: false });
    expect(result.failures).toEqual([]);
    expect(result.tests[1].outcome.message).toContain("expected 90");
    expect(result.outputTail).toMatch(says);
    expect(readdirSync(root)).toEqual(["node_modules", "package.json", "test"]);
  });

  test("does not count a runner that a test starts", async () => {
    const { run } = project({
      "inner.js": `${NODE_TEST} it("inner", () => { throw new Error("meant to fail"); });`,
      "test/outer.test.js": `${head} it("outer", function () {
        const { NODE_TEST_CONTEXT, ...env } = process.env;
        const { status } = require("child_process").spawnSync("node", ["--test", "inner.js"], { env });
        if (status !== 1) throw new Error("inner run gave " + status);
      }${runner === "mocha" ? ").timeout(0" : runner === "node:test" ? "" : ", 100000"});`,
    });
    const result = await run(command);
    expect(outcomes(result)).toEqual(["passed test/outer.test.js > outer"]);
    expect(result.exitCode).toBe(0);
    expect(result.failures).toEqual([]);
  });

  test("reports a file that does not load, behind || true", async () => {
    const result = await project({ "test/broken.test.js": 'throw new Error("no database");' }).run(
      `${command} || true`,
    );
    expect(result.exitCode).toBe(0);
    expect(failureOf(result)).toContain(`${runner}: `);
    expect(result.tests).toEqual([]);
  });

  test("gives the kind of each failure", async () => {
    const never = "() => new Promise((go) => setTimeout(go, 500))";
    const limited =
      { "node:test": `{ timeout: 20 }, ${never})`, mocha: `${never}).timeout(20)` }[runner] ?? `${never}, 20)`;
    const source = `${head} it("wrong", () => require("assert").equal(1, 2)); it("absent", () => tax()); it("slow", ${limited};`;
    const result = await project({ "test/a.test.js": source }).run(command);
    expect(kinds(result)).toEqual({ wrong: "assertion", absent: "missing", slow: "hung" });
  });

  test("says that nothing ran", async () => {
    const result = await project({ "empty.js": "" }).run(none);
    expect(result).toMatchObject({ exitCode: 0, hasReport: true, tests: [] });
    expect(result.failures).toEqual([]);
  });
});

describe("the project's own reporters keep working", () => {
  const writes = 'require("fs").writeFileSync("own.txt", "discounts")';
  test.each([
    ["node --test --test-reporter=junit >own.txt", { "test/cart.test.js": NODE_TEST + CART }],
    [
      "vitest run --globals",
      { "vitest.config.mjs": 'export default { test: { reporters: [["junit", { outputFile: "own.txt" }]] } }' },
    ],
    [
      "jest",
      {
        "jest.config.json": '{ "reporters": ["./own.js"] }',
        "own.js": `module.exports = class { onRunComplete() { ${writes} } }`,
      },
    ],
    ["mocha --parallel --jobs 2 --no-warnings --reporter xunit --reporter-option output=own.txt", {}],
  ])("%s", async (command, files) => {
    const { run, read } = project({ "test/cart.test.js": CART, ...files });
    const result = await run(command, command.startsWith("jest") ? {} : { junit: "own.txt" });
    expect(outcomes(result)).toEqual(CART_OUTCOMES);
    expect(read("own.txt")).toContain("discounts");
  });
});

test("a rejected promise that outlives passing tests is a failure", async () => {
  const leak =
    'it("leaks", async () => { Promise.reject(new Error("late")); await new Promise((go) => setTimeout(go, 20)); });';
  const late = 'it("leaks", () => { setTimeout(() => Promise.reject(new Error("late")), 20); });';
  const { run } = project({ "a.test.js": leak, "b.js": NODE_TEST + late });
  const result = await run("vitest run --globals; node --test b.js; true");
  expect(outcomes(result)).toEqual(["passed a.test.js > leaks", "passed b.js > leaks"]);
  expect(failureOf(result)).toBe("node:test: exited with code 1\nvitest: late");
});

test("in a workspace, names start from the root", async () => {
  const member = (name, test) => JSON.stringify({ name, scripts: { test } });
  const { run } = project({
    "package.json": JSON.stringify({ workspaces: ["packages/*"] }),
    "packages/a/package.json": member("a", "node --test"),
    "packages/a/test/x.js": `${NODE_TEST} it("works", () => {});`,
    "packages/b/package.json": member("b", "mocha"),
    "packages/b/test/x.js": 'it("works", () => {});',
  });
  const result = await run("npm test --workspaces");
  expect(outcomes(result)).toEqual(["passed packages/a/test/x.js > works", "passed packages/b/test/x.js > works"]);
  expect(result.runners).toEqual(["node:test", "mocha"]);
});

describe("node:test", () => {
  const run = (source, command = "node --test") => project({ "test/a.js": NODE_TEST + source }).run(command);

  test("a file without tests is not a passing test", async () => {
    expect(await run("")).toMatchObject({ exitCode: 0, hasReport: true, tests: [] });
  });

  test("reads a file run directly, with subtests, todos and namesakes", async () => {
    const source = `it("a", (t) => t.test("b", () => {})); it.todo("c", () => { throw 1; }); it("d", () => {}); it("d", () => { throw 1; });`;
    expect(outcomes(await run(source, "node test/a.js"))).toEqual([
      "passed test/a.js > a",
      "passed test/a.js > a > b",
      "skipped test/a.js > c",
      "passed test/a.js > d",
      "failed test/a.js > d (2)",
    ]);
  });

  test("a test whose beforeEach fails never started, but one whose afterEach fails did", async () => {
    const suite = (hook) =>
      `describe("a", () => { it.${hook}(() => { throw new Error("no"); }); it("${hook}", () => {}); });`;
    expect(kinds(await run(suite("beforeEach") + suite("afterEach")))).toEqual({
      beforeEach: "setup",
      afterEach: "assertion",
    });
  });

  test("reads the run() API", async () => {
    const main = 'require("node:test").run({ files: ["test/cart.test.js", "empty.js"] }).resume()';
    const box = project({ "test/cart.test.js": NODE_TEST + CART, "empty.js": "", "main.js": main });
    expect(outcomes(await box.run("node main.js"))).toEqual(CART_OUTCOMES);
  });

  test("a filter that matches nothing passes no test", async () => {
    const { tests } = await run('it("a", () => {});', "node --test --test-name-pattern=zzz");
    expect(tests.filter(({ outcome }) => outcome.status !== "skipped")).toEqual([]);
  });

  test("a test that ends the process with code 0 cuts the report short", async () => {
    const result = await run('it("a", () => process.exit(0)); it("b", () => { throw 1; });');
    expect(failureOf(result)).toBe("node:test: stopped before the end of its report");
  });

  test("a script's own --test argument is not the runner's", async () => {
    expect((await run("", "node test/a.js --test")).hasReport).toBe(false);
  });
});

test("a failed Mocha hook is a failure outside any test", async () => {
  const source = 'before(() => { throw new Error("no database"); }); it("a", () => {});';
  const result = await project({ "test/a.js": source }).run("mocha || true");
  expect(failureOf(result)).toMatch(/^mocha: .*before all.*no database$/);
});
