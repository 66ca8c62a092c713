import { expect, test } from "vitest";
import { failureOf, outcomes } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { runSuite } from "../suite.ts";

async function printing(lines, end = "\n") {
  const { root, env } = sandbox({ output: lines.join(end) });
  const run = await runSuite({ root, env, command: "cat output", timeoutMs: 150_000 });
  return [...outcomes(run), failureOf(run)].filter(Boolean);
}

test.each([
  [
    ["1..2", "ok 1 adds", "not ok 2 discounts", "# (in test file)"],
    ["passed adds", "failed discounts"],
  ],
  [
    ["building", "ok 1 - adds # time=3ms", "ok 2", "1..2", "done"],
    ["passed #2", "passed adds"],
  ],
  [
    ["1..3", "ok 1 a # SKIP no network", "not ok 2 b # TODO", "ok 3 c \\# d"],
    ["skipped a", "skipped b", "passed c # d"],
  ],
  [
    ["1..1", "ok 1 a", "1..1", "ok 1 b", "ok 1 c", "1..1"],
    ["passed a", "passed b", "passed c"],
  ],
  [
    ["ok 1 a", "1..1", "1..1", "not ok 1 b"],
    ["passed a", "failed b"],
  ],
  [
    [
      "TAP version 14",
      "# Subtest: cart",
      "    # Subtest: adds",
      "        not ok 1 - is equal",
      "        1..1",
      "    not ok 1 - adds",
      "    1..1",
      "not ok 1 - cart",
      "1..1",
    ],
    ["failed cart", "failed cart > adds"],
  ],
  [
    ["TAP version 13", "# adds", "ok 1 equal", "# discounts", "ok 2 equal", "not ok 3 equal", "1..3", "# tests 3"],
    ["passed adds", "failed discounts"],
  ],
  [
    ["1..2", "ok 1 a"],
    ["passed a", "tap: planned 2 tests and ran 1"],
  ],
  [
    ["TAP version 13", "ok 1 a"],
    ["passed a", "tap: stopped before its plan"],
  ],
  [["1..1", "Bail out! no database"], ["tap: Bail out! no database"]],
  [["ok  \texample.test/shop\t0.01s", "ok 1 thing was built"], []],
])("%j", async (lines, expected) => {
  expect([await printing(lines), await printing(lines, "\r\n")]).toEqual([expected, expected]);
});
