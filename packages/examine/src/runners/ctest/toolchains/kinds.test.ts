import { expect, test } from "vitest";
import { kinds } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { runSuite } from "../../suite.ts";

test("in ctest, only a test whose program is missing never started", async () => {
  const { root, env } = sandbox({ "CTestTestfile.cmake": "add_test(wrong false)\nadd_test(unready nowhere)\n" });
  const run = await runSuite({ root, env, command: "ctest", timeoutMs: 150_000 });
  expect(kinds(run)).toEqual({ wrong: expect.not.stringMatching("setup"), unready: "setup" });
});
