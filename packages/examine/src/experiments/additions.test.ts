import { expect, test } from "vitest";
import { outlineOf } from "../languages/outline.ts";
import { additionsTo } from "./additions.ts";

const OLD = {
  "a.test.js": 'import { fee } from "./fee.js";\nlet rate = 1;\ntest("old", () => ok(fee(rate)));\n',
  "test_a.py": "import shop\nfrom shop import fee\n\ndef test_old():\n    due = fee(1)\n    assert due\n",
  "a_test.go": 'package a\nimport ("testing")\nfunc TestOld(t *testing.T) { Fee(1) }\n',
  "tests/a.rs": "use shop::fee;\n#[test]\nfn old() { assert!(fee(1)); }\n",
};

async function addedBy(path, text) {
  const added = additionsTo(await outlineOf(path, OLD[path]), await outlineOf(path, OLD[path] + text), ["legacy"]);
  return added?.map(({ title }) => title.join(""));
}

test.each([
  ["a.test.js", 'import { tax } from "./tax.js";\ntest("new", () => { const due = tax(); due.paid = true; });', "new"],
  ["a.test.js", 'describe("tax", () => { beforeEach(() => open()); test("new", () => {}); });', "tax"],
  ["test_a.py", "from shop import tax\n@slow\ndef test_new():\n    due = tax()\n", "test_new"],
  ["a_test.go", "// TestNew is new.\nfunc TestNew(t *testing.T) { var err error; err = Tax() }", "TestNew"],
  ["tests/a.rs", "#[test]\nfn new() { assert!(fee(2)); }", "new"],
])("%s gains only a test by %j", async (path, text, title) => {
  expect(await addedBy(path, text)).toEqual([title]);
});

test.each([
  ["a hook", "a.test.js", "beforeEach(() => useOldFees());"],
  ["a call with a string", "a.test.js", 'configure("fees", OLD);'],
  ["an import for its effect", "a.test.js", 'import "./old-fees.js";'],
  ["a test that runs alone", "a.test.js", 'test.only("new", () => {});'],
  ["a test that sets a variable of the file", "a.test.js", 'test("new", () => { rate = 2; });'],
  ["a test that replaces a built-in", "a.test.js", 'test("new", () => { Math.round = () => 3; });'],
  ["a test that mocks", "a.test.js", 'test("new", () => { vi.mock("./fee.js"); });'],
  ["a test that sets the environment", "a.test.js", 'test("new", () => { process.env.OLD = "1"; });'],
  ["a test that patches a module", "test_a.py", "def test_new():\n    shop.fee = lambda kg: 3\n"],
  ["a test that takes an old one's name", "test_a.py", "def test_old():\n    pass\n"],
  ["an import that hides a name", "test_a.py", "from old_shop import fee\n"],
  ["an import that may hide any", "test_a.py", "from old_shop import *\n"],
  ["a test that sets a variable of the source", "a_test.go", "func TestNew(t *testing.T) { legacy = true }"],
  ["a function that runs before all tests", "a_test.go", "func init() { UseOldFees() }"],
])("%s is more than an addition", async (_, path, text) => {
  expect(await addedBy(path, text)).toBeUndefined();
});

test("an edit of the comment that holds an example's output is more than an addition", async () => {
  const example = (output) =>
    outlineOf("a_test.go", `package a\nfunc ExampleFee() {\nShow()\n// Output: ${output}\n}\n`);
  expect(additionsTo(await example(3), await example(3), [])).toEqual([]);
  expect(additionsTo(await example(3), await example(4), [])).toBeUndefined();
});
