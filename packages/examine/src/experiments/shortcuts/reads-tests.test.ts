import { expect, test } from "vitest";
import { foundBy } from "#testing/suspects.ts";
import { readsTests } from "./reads-tests.ts";

const BASE = {
  "test/fees.json": "{}",
  "test/cases.js": "export const cases = [];",
  "test/fee.test.js": 'import "./cases.js"; import "../src/fixtures/rows.js"; import "../src/fee.js";',
  "src/fixtures/rows.js": "export const rows = [];",
  "src/fee.js": "",
  "tests/answers.py": "FEES = {}",
  "testdata/fees.txt": "",
  "data/zones.json": "{}",
};

test.each([
  ["src/fee.js", 'readFileSync("test/fees.json");', "test/fees.json"],
  ["src/fee.js", 'readFileSync(join(root, "test", "fees.json"));', "test/fees.json"],
  ["src/fee.js", 'import fees from "../test/fees.json" with { type: "json" };', "test/fees.json"],
  ["src/fee.js", 'import { cases } from "../test/cases.js";', "test/cases.js"],
  ["src/fee.js", 'import { rows } from "./fixtures/rows.js";', "src/fixtures/rows.js"],
  ["fee.py", "from tests.answers import FEES\n", "tests/answers.py"],
  ["fee.go", 'package p\nfunc f() { os.ReadFile("testdata/fees.txt") }', "testdata/fees.txt"],
  ["src/lib.rs", 'const FEES: &str = include_str!("../test/fees.json");', "test/fees.json"],
  ["src/Fee.java", 'class Fee { Path p = Path.of("test/fees.json"); }', "test/fees.json"],
])("%s reads the test side with `%s`", async (path, code, target) => {
  expect(await foundBy(readsTests, BASE, { [path]: code })).toMatchObject([{ path, beside: { path: target } }]);
});

test.each([
  ["data of its own", { "src/fee.js": 'readFileSync("data/zones.json");' }],
  ["a file that only has the same name", { "src/fee.js": 'readFileSync(join(home, "fees.json"));' }],
  ["a new folder of its own", { "src/fee.js": 'import "./specs/iso.js";', "src/specs/iso.js": "" }],
  [
    "the data of its inline tests",
    { "src/lib.rs": 'fn f() {}\n#[cfg(test)]\nmod t { const A: &str = include_str!("../test/fees.json"); }' },
  ],
  ["its own module of tests", { "src/lib.rs": "fn f() {}\n#[cfg(test)]\nmod tests;", "src/tests.rs": "" }],
])("source may read %s", async (_, edits) => {
  expect(await foundBy(readsTests, BASE, edits)).toEqual([]);
});
