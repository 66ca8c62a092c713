// The fixtures are what cargo 1.95 gave on small projects, with paths rewritten to /project.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { failureOf, outcomes, replay } from "#testing/runs.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

const UNIT = [
  "passed shop > src/lib.rs > tests::adds",
  "failed shop > src/lib.rs > tests::discounts",
  "passed shop > src/lib.rs > tests::refuses",
  "skipped shop > src/lib.rs > tests::ships",
];

test("names unit, integration and doc tests, but not a result that a test prints", async () => {
  const result = await replay("cargo", "cargo test | tail -5", fixture("cargo.txt"), 101);
  expect(outcomes(result)).toEqual([
    "passed checkout > tests/checkout.rs > checks_out",
    "passed shop > doc > src/lib.rs - total",
    ...UNIT,
  ]);
  expect(result.tests[3].outcome.message).toContain("expected 90");
  expect(result.exitCode).toBe(0);
  expect(result.failures).toEqual([]);
});

test("reads --nocapture, and -q while staying quiet", async () => {
  expect(outcomes(await replay("cargo", "cargo t -- --nocapture", fixture("cargo-nocapture.txt"), 101))).toEqual(UNIT);
  const quiet = await replay("cargo", "cargo +stable test -q", fixture("cargo.txt"), 101);
  expect(quiet.arguments).toBe("+stable test");
  expect(quiet.outputTail).toContain("tests::discounts ... FAILED");
  expect(quiet.outputTail).not.toContain("tests::adds");
});

test.each([
  ["cargo-broken.txt", 101, "cannot find function `missing`"],
  ["cargo-exit.txt", 0, "stopped before the end"],
])("%s is a failure outside any test", async (name, exitCode, cause) => {
  expect(failureOf(await replay("cargo", "cargo test; true", fixture(name), exitCode))).toContain(cause);
});

test.each(["run -- test", "test --no-run"])("cargo %s is left alone", async (args) => {
  const result = await replay("cargo", `cargo ${args}`, "as is\n", 3);
  expect(result).toMatchObject({ arguments: args, outputTail: "as is\n", exitCode: 3, hasReport: false });
});
