// Each runner that replays its tests must give what fresh processes would, and fall back where it cannot.
import { describe, expect, test } from "vitest";
import { linesOf } from "#testing/lines.ts";

const SOURCE = `const open = [];
exports.enter = function (name) {
  open.push(name);
};
exports.leave = function () {
  open.pop();
};
exports.depth = function () {
  return open.length;
};
exports.later = function (n, done) {
  if (n > 0) setTimeout(() => done(n * 2), 1);
};
`;
const STATEFUL = `let last = 0;
const known = new Map();
exports.next = function () {
  last += 1;
  return last;
};
exports.register = function (name) {
  known.set(name, true);
};
exports.knows = function (name) {
  return known.has(name);
};
`;

describe.each([
  ["node --test", 'const { describe, it, beforeEach, afterEach } = require("node:test");'],
  ["mocha --check-leaks", ""],
  ["jest", ""],
  ["vitest run --globals", ""],
])("under %s", (command, head) => {
  const tests = (body) =>
    `${head}\nconst assert = require("node:assert");\nconst it_ = require("../src/it.js");\ndescribe("it", () => {\n${body}\n});`;
  const project = () => linesOf(command, { "package.json": "{}", "src/it.js": "" });

  test("tests are replayed with their hooks, and no killed mutant needs a process", async () => {
    const { statuses, fresh } = await project().change({
      "src/it.js": SOURCE.replace("const open = [];", "var open;").replace(
        "open.push(name)",
        "(open ??= []).push(name)",
      ),
      "test/it.test.js": tests(`
        beforeEach(() => { it_.enter("a"); });
        afterEach(() => { while (it_.depth() > 0) it_.leave(); });
        it("enters", () => assert.equal(it_.depth(), 1));
        it("leaves", () => { it_.leave(); assert.equal(it_.depth(), 0); });
        it("doubles later", async () => assert.equal(await new Promise((done) => it_.later(2, done)), 4));`),
    });
    expect([statuses, fresh]).toEqual([{ 3: "checked", 6: "checked", 9: "checked", 12: "checked" }, 0]);
  });

  test("a server that a mutant leaves open does not hold the run up", async () => {
    const { statuses } = await project().change({
      "src/it.js": "exports.port = () => 0;",
      "test/it.test.js": tests(`it("listens", () => {
        const server = require("node:net").createServer().listen(0, "127.0.0.1");
        assert.equal(it_.port(), 0);
        return new Promise((done) => server.on("listening", () => server.close(() => done())));
      });`),
    });
    expect(statuses).toEqual({ 1: "checked" });
  });

  test("tests that cannot be run twice, or that lean on each other, fall back to fresh processes", async () => {
    const { statuses, fresh } = await project().change({
      "src/it.js": STATEFUL,
      "test/it.test.js": tests(`
        it("starts", () => assert.equal(it_.next(), 1));
        it("goes on", () => assert.equal(it_.next(), 2));
        it("registers", () => it_.register("a"));
        it("knows", () => assert.equal(it_.knows("a"), true));`),
    });
    expect(statuses).toMatchObject({ 1: "checked", 4: "checked", 5: "checked", 8: "checked", 11: "checked" });
    expect(fresh).toBeGreaterThan(0);
  });
});

test.each([
  ["jest", "jest", "", ".js"],
  ["vitest run", "vi", 'import { expect, test, vi } from "vitest";', ".ts"],
])("under %s, snapshots, fake timers and mocked modules are replayed", async (command, tool, head, ending) => {
  const uses = (names, from) =>
    tool === "vi" ? `import { ${names} } from "${from}";` : `const { ${names} } = require("${from}");`;
  const gives = tool === "vi" ? "export const " : "exports.";
  const project = linesOf(command, { "package.json": "{}", "src/rate.js": `${gives}rate = () => 1;` });
  const { statuses, fresh } = await project.change({
    [`src/it${ending}`]: `${uses("rate", "./rate.js")}
      ${gives}price = (n) => ({ sum: n * rate() });
      ${gives}remind = (call) => {
        setTimeout(call, 60000);
      };`,
    [`test/it.test${ending}`]: `${head}
      ${tool}.mock("../src/rate.js", () => ({ rate: () => 3 }));
      ${uses("price, remind", "../src/it")}
      test("prices", () => { expect(price(2)).toMatchSnapshot(); });
      test("reminds", () => {
        ${tool}.useFakeTimers();
        const call = ${tool}.fn();
        remind(call);
        ${tool}.runAllTimers();
        expect(call).toHaveBeenCalledTimes(1);
      });`,
  });
  expect([statuses, fresh]).toEqual([{ 2: "checked", 4: "checked" }, 0]);
});

test("a file that fails for a cause of its own takes replay from no other", async () => {
  const head = 'const test = require("node:test"); const assert = require("node:assert");';
  const project = linesOf("node -e 0 && node --test", {
    "package.json": "{}",
    "src/it.js": "",
    "test/text.test.js": `${head}
      test("is short", () => assert.ok(require("node:fs").statSync("src/it.js").size < 200));`,
  });
  const { statuses, trials } = await project.change({
    "src/it.js": "exports.a = () => 1;\nexports.b = () => 2;\nexports.c = () => 3;",
    "test/it.test.js": `${head} const { a, b, c } = require("../src/it.js");\ntest("runs", () => { a(); b(); c(); });`,
  });
  expect(statuses).toEqual({ 1: "unchecked", 2: "unchecked", 3: "unchecked" });
  expect(trials.filter((label) => /^mutant/.test(label))).toEqual([]);
});
