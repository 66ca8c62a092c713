// The fixtures are what pytest 9 gave on small projects, with paths rewritten to /project.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { failureOf, outcomes } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { readJournals } from "../journals.ts";
import { resultsOf } from "../report.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

const site = { root: "/project", view: String, outward: String };
const read = async (journal) => resultsOf(await readJournals(sandbox({ "pytest@1.jsonl": journal }).root, site));

test("names tests by their node id; an expected failure proves nothing, and a failed teardown fails", async () => {
  const result = await read(fixture("pytest.jsonl"));
  expect(outcomes(result)).toEqual([
    "passed tests/test_cart.py::TestTax::test_rate[0]",
    "passed tests/test_cart.py::TestTax::test_rate[20]",
    "passed tests/test_cart.py::test_adds",
    "failed tests/test_cart.py::test_discounts",
    "skipped tests/test_cart.py::test_known",
    "failed tests/test_cart.py::test_leaks",
    "passed tests/test_cart.py::test_nested",
    "skipped tests/test_cart.py::test_ships",
  ]);
  expect(result.failures).toEqual([]);
});

test("tells an empty suite from one that does not import, and from a torn journal", async () => {
  expect(await read(fixture("pytest-none.jsonl"))).toMatchObject({ hasReport: true, tests: [], failures: [] });
  expect(failureOf(await read(fixture("pytest-broken.jsonl")))).toContain("No module named 'shop'");
  expect(failureOf(await read(fixture("pytest.jsonl").slice(0, 200)))).toContain("stopped before the end");
});
