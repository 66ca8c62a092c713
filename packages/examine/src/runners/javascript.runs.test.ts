import { describe, expect, test } from "vitest";
import { kinds, outcomes } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { installRunners } from "#testing/shop.ts";
import { runSuite } from "./suite.ts";

async function names(files, command, { env, ...more } = {}) {
  const box = sandbox({ "package.json": "{}", ...files });
  installRunners(box);
  const suite = await runSuite({ root: box.root, env: { ...box.env, ...env }, command, timeoutMs: 150_000, ...more });
  expect(suite.failures).toEqual([]);
  return outcomes(suite);
}

describe("a test that two projects share is one test in each, whichever ends first", () => {
  const expected = ["failed a.test.js > adds [project: one]", "passed a.test.js > adds [project: two]"];
  const body = (project) => `if (${project} === "one") { await new Promise((go) => setTimeout(go, 300)); throw 1; }`;

  test("jest", async () => {
    const projects = ["one", "two"].map((name) => ({ displayName: name, globals: { NAME: name } }));
    const files = {
      "jest.config.json": JSON.stringify({ projects }),
      "a.test.js": `it("adds", async () => { ${body("NAME")} });`,
    };
    expect(await names(files, "jest")).toEqual(expected);
  });

  test("playwright", async () => {
    const files = {
      "playwright.config.js": 'module.exports = { projects: [{ name: "one" }, { name: "two" }], reporter: "list" };',
      "a.test.js": `require("@playwright/test").test("adds", async ({}, info) => { ${body("info.project.name")} });`,
    };
    expect(await names(files, "playwright test")).toEqual(expected);
  });
});

test("playwright: a pass on a retry is flaky", async () => {
  const source = 'require("@playwright/test").test("adds", ({}, { retry }) => { if (!retry) throw 1; });';
  expect(await names({ "a.test.js": source }, "playwright test --retries 1")).toEqual(["flaky a.test.js > adds"]);
});

test.each([
  ["playwright test --timeout 500", 'require("@playwright/test").test("slow", () => new Promise(() => {}));'],
  ["ava", 'require("ava")("slow", (t) => { t.timeout(20); return new Promise((go) => setTimeout(go, 500)); });'],
])("%s: a test that passes its time limit has hung", async (command, source) => {
  const box = sandbox({ "package.json": "{}", "a.test.js": source });
  installRunners(box);
  expect(kinds(await runSuite({ root: box.root, env: box.env, command, timeoutMs: 150_000 }))).toEqual({
    slow: "hung",
  });
});

test("jest: jest-junit's report, which has a todo as passed, is a repeat", async () => {
  const reporter = new URL("../../node_modules/jest-junit", import.meta.url).pathname;
  const files = { "a.test.js": 'describe("cart", () => { it("adds", () => {}); it.todo("ships"); });' };
  expect(await names(files, `jest --reporters=${reporter}`, { junit: "junit.xml" })).toEqual([
    "passed a.test.js > cart > adds",
    "skipped a.test.js > cart > ships",
  ]);
});

test("uvu: a CommonJS file that is run by itself, with a named suite", async () => {
  const source = 'const cart = require("uvu").suite("cart"); cart("adds", () => {}); cart.skip("ships"); cart.run();';
  expect(await names({ "a.js": source }, "node a.js")).toEqual([
    "passed a.js > cart > adds",
    "skipped a.js > cart > ships",
  ]);
});

test.each(["node --test --test-reporter=tap", "mocha -R tap", "vitest run --globals --reporter=tap-flat"])(
  "the TAP that %s prints is not counted twice",
  async (command) => {
    const head = command.startsWith("node") ? 'const { describe, it } = require("node:test");' : "";
    const files = { "test/a.test.js": `${head} describe("a", () => describe("b", () => it("adds", () => {})));` };
    expect(await names(files, command)).toEqual(["passed test/a.test.js > a > b > adds"]);
  },
);

test.each([12, 20, 28, 36])("nor are its last %i lines", async (lines) => {
  const source = 'const { describe, it } = require("node:test"); describe("a", () => it("adds", () => { throw 1; }));';
  const command = `node --test --test-reporter=tap | tail -${lines}`;
  expect(await names({ "a.test.js": source }, command)).toEqual(["failed a.test.js > a > adds"]);
});

test("nor is the TAP that a script of the project passes on", async () => {
  const files = {
    "a.js": 'require("node:test")("adds", () => {});',
    "all.js": `const child = require("node:child_process").spawn("node", ["--test-reporter=tap", "a.js"]);
      child.stdout.on("data", (chunk) => process.stdout.write(chunk));`,
  };
  expect(await names(files, "node all.js")).toEqual(["passed a.js > adds"]);
});

test("a name has no colours, and is the same whatever word a password is", async () => {
  const source = `const test = require("node:test");
    test("\\x1b[31mchecks\\x1b[0m the password", () => {}); test("calls with " + process.env.API_TOKEN, () => {});`;
  const env = { DB_PASSWORD: "password", API_TOKEN: "9f3ab7c41d20e8" };
  expect(await names({ "a.js": source }, "node a.js", { env })).toEqual([
    "passed a.js > calls with [masked]",
    "passed a.js > checks the password",
  ]);
});
