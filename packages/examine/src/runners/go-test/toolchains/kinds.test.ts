import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { kinds } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { runSuite } from "../../suite.ts";

test("go test gives the kind of each failure", async () => {
  const { root, env } = sandbox({
    "go.mod": "module shop\ngo 1.21\n",
    "shop_test.go": `package shop\nimport ("os"; "testing"; "time")
      func TestWrong(t *testing.T) { t.Error("got 1, want 2") }
      func TestSilent(t *testing.T) { t.Fail() }
      func TestAbsent(t *testing.T) { _, err := os.ReadFile("tax.json"); t.Error(err) }
      func TestSlow(t *testing.T) { time.Sleep(time.Minute) }\n`,
  });
  Object.assign(env, { GOCACHE: `${tmpdir()}/grimoire-test-go-cache`, GOTOOLCHAIN: "local" });
  const run = await runSuite({ root, env, command: "go test -timeout 5s", timeoutMs: 150_000 });
  expect(kinds(run)).toEqual({
    TestWrong: "assertion",
    TestSilent: "assertion",
    TestAbsent: "missing",
    TestSlow: "hung",
  });
});
