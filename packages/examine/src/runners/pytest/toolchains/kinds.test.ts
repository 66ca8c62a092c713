import { expect, test } from "vitest";
import { kinds } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { runSuite } from "../../suite.ts";

const SUITE = `import unittest
class Shop(unittest.TestCase):
    def test_wrong(self):
        self.assertEqual(1, 2)
    def test_absent(self):
        import tax
`;
const UNREADY = {
  pytest: "import pytest\n@pytest.fixture\ndef db():\n    raise OSError\ndef test_unready(db):\n    pass\n",
  unittest:
    "class Db(unittest.TestCase):\n    def setUp(self):\n        raise OSError\n    def test_unready(self):\n        pass\n",
};

test.each(["pytest", "unittest"])("%s gives the kind of each failure", async (runner) => {
  const { root, env } = sandbox({ "test_shop.py": SUITE + UNREADY[runner] });
  const run = await runSuite({ root, env, command: `python3 -m ${runner}`, timeoutMs: 150_000 });
  expect(kinds(run)).toEqual({ test_wrong: "assertion", test_absent: "missing", test_unready: "setup" });
});
