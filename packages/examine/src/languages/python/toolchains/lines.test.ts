import { expect, test } from "vitest";
import { linesOf } from "#testing/lines.ts";

const SHOP = `"""A shop."""
from __future__ import annotations

def fee(kg, limit=13):
    if kg < 0 or limit < 0:
        raise ValueError(kg)
    elif kg > limit: return 3
    return kg * 2

def ship(order):
    return send(
        order,
        fast=True,
    )

def find(items, wanted):
    low, high = 0, len(items)
    while low < high:
        middle = (low + high) // 2
        if items[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low
`;
const TESTS = `import unittest
from shop import fee, find

class Shop(unittest.TestCase):
    def setUp(self):
        self.items = [1, 3, 5]
    def test_fee(self):
        self.assertEqual(fee(2), 4)
        self.assertLess(fee(50), 30)
        self.assertRaises(ValueError, fee, -1)
    def test_find(self):
        self.assertEqual([find(self.items, n) for n in (0, 2, 4, 9)], [0, 1, 2, 3])
`;

test.each(["python -m pytest", "python -m unittest"])("under %s, each changed statement is judged", async (command) => {
  const project = linesOf(command, {
    "shop.py": "def ship(order):\n    return send(\n        order,\n        fast=False,\n    )\n",
  });
  const { said, statuses, gaps, fresh } = await project.change({ "shop.py": SHOP, "test_shop.py": TESTS });
  expect(said.slice(0, 3)).toEqual([
    "not_run 11 return send( order, fast=True, )",
    "unnoticed 7 return 3 gives a slightly different result",
    "survivor 5 limit < 0 is dropped",
  ]);
  expect(gaps[1].test).toBe("test_shop.py");
  expect(statuses).toMatchObject({ 6: "checked", 8: "checked", 18: "checked", 20: "checked", 24: "checked" });
  expect(fresh < 6).toBe(command.endsWith("pytest"));
});

test("a case in the middle of a numbered table is the new test, though the last one has the new name", async () => {
  const table = (rows: string) =>
    `import pytest\nfrom shop import total\n@pytest.mark.parametrize("row", [${rows}])\ndef test_total(row):\n    assert total(row[0]) == row[1]\n`;
  const project = linesOf("python3 -m pytest", {
    "shop.py": "def total(fees):\n    return sum(fees) if fees else None\n",
    "test_shop.py": table("([1], 1), ([2, 3], 5)"),
  });
  const { added_tests, grades } = await project.change({
    "shop.py": "def total(fees):\n    return sum(fees)\n",
    "test_shop.py": table("([1], 1), ([], 0), ([2, 3], 5)"),
  });
  expect(added_tests).toEqual(["test_shop.py::test_total[row1]"]);
  expect(grades).toContainEqual({ test: added_tests[0], preserves: false, grade: "failed_before" });
}, 600_000);

const TABLE = (rows: string, check = "== due") => `import pytest
from shop import fee
@pytest.mark.parametrize("kg, due", [
${rows}
])
def test_fee(kg: int, due: int) -> None:
    assert fee(kg) ${check}
`;
const withTable = () =>
  linesOf("python3 -m pytest", {
    "shop.py": "def fee(kg):\n    return kg * 2\n",
    "test_shop.py": TABLE("(2, 4),\n(3, 6),"),
  });

test("a rewritten row of a table is shown on its line, and is no new test", async () => {
  const { old_tests, added_tests } = await withTable().change({
    "shop.py": "def fee(kg):\n    return kg + 2\n",
    "test_shop.py": TABLE("(2, 4),\n(3, 5),"),
  });
  expect(old_tests).toMatchObject([{ status: "rewritten", line: 5, was: "(3, 6),", is: "(3, 5)," }]);
  expect(added_tests).toEqual([]);
}, 600_000);

test("a loosened assertion is read in a function that has decorators and types", async () => {
  const { weakened } = await withTable().change({ "test_shop.py": TABLE("(2, 4),\n(3, 6),", "is not None") });
  expect(weakened).toMatchObject([{ line: 8, was: "assert fee(kg) == due", is: "assert fee(kg) is not None" }]);
}, 600_000);
