// The fixtures are what go 1.26 gave on small projects, with paths rewritten to /project.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { failureOf, kinds, outcomes, replay } from "#testing/runs.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

test("names tests, subtests, a test that exits and a package that does not build", async () => {
  const result = await replay("go", "go test ./... || true", fixture("go.txt"), 1);
  expect(result).toMatchObject({ arguments: "test -json -count=1 ./...", exitCode: 0, runners: ["go test"] });
  expect(outcomes(result)).toEqual([
    "failed example.test/shop/boom > TestExits",
    "passed example.test/shop/cart > TestAdds",
    "failed example.test/shop/cart > TestDiscounts",
    "passed example.test/shop/cart > TestDiscounts/none",
    "failed example.test/shop/cart > TestDiscounts/ten_percent",
    "skipped example.test/shop/cart > TestShips",
  ]);
  expect(kinds(result)).toMatchObject({ TestExits: "crash", "TestDiscounts/ten_percent": "assertion" });
  expect(result.tests[4].outcome.message).toBe("cart_test.go:5: expected 90, got 100");
  expect(failureOf(result)).toMatch(/shop\/broken failed outside any test.*undefined: missing/s);
});

test.each([
  ["go test", "expected 90, got 100\n", "only a word"],
  ["go test -v", "=== RUN   TestAdds\nFAIL is only a word", '"Action"'],
  ["go test -json", '"Action":"pass"', "\n=== RUN"],
])("%s shows what it would without us", async (command, shown, hidden) => {
  const { outputTail, exitCode } = await replay("go", command, fixture("go.txt"), 1);
  expect(exitCode).toBe(1);
  expect(outputTail).toContain(shown);
  expect(outputTail).not.toContain(hidden);
});

test("a filter that matches nothing runs no test", async () => {
  expect(await replay("go", "go test -run zzz", fixture("go-none.txt"), 0)).toMatchObject({
    hasReport: true,
    tests: [],
  });
});

test("a report that stops midway is a failure", async () => {
  const start = fixture("go-none.txt").split("\n")[0];
  expect(failureOf(await replay("go", "go test", start, 0))).toContain("stopped before the end");
});

test.each(["vet test", "test -c"])("go %s is left alone", async (args) => {
  const result = await replay("go", `go ${args}`, "as is\n", 3);
  expect(result).toMatchObject({ arguments: args, outputTail: "as is\n", exitCode: 3, hasReport: false });
});
