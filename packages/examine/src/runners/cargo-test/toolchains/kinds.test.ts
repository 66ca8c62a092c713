import { expect, test } from "vitest";
import { kinds } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { runSuite } from "../../suite.ts";

test.each([
  ["assert_eq!(1, 2)", "assertion"],
  ['std::fs::read("tax.json").unwrap()', "missing"],
  ["std::process::abort()", "crash"],
])("in cargo test, %s fails as %s", async (statement, kind) => {
  const { root, env } = sandbox({
    "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": `#[test] fn adds() { ${statement}; }`,
  });
  const run = await runSuite({ root, env, command: "cargo test --offline -- --test-threads=1", timeoutMs: 150_000 });
  expect(kinds(run)).toEqual({ adds: kind });
});
