import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { repository } from "./repository.ts";

const IGNORED = { ".gitignore": "__pycache__\n.pytest_cache\n.venv\n.tox\n" };

describe("pytest", () => {
  const suite = `import pytest
class TestTax:
    @pytest.mark.parametrize("rate", [5, 20])
    def test_rate(self, rate):
        assert rate < 10
@pytest.mark.xfail
def test_known():
    assert False
`;

  test("names each case, behind a pipe and a PYTHONPATH of its own", async () => {
    const project = repository({ ...IGNORED, "tests/test_tax.py": suite });
    expect(await project.run("PYTHONPATH=. pytest -q | tail -1")).toMatchObject({
      ok: false,
      exit_code: 0,
      named: [
        "passed tests/test_tax.py::TestTax::test_rate[5]",
        "failed tests/test_tax.py::TestTax::test_rate[20]",
        "skipped tests/test_tax.py::test_known",
      ],
    });
  });

  test.each([
    ["a file that does not load", "import nowhere\n"],
    ["a test that ends the process", "import os\ndef test_leaves():\n    os._exit(0)\n"],
  ])("%s is red", async (_, source) => {
    const project = repository({
      ...IGNORED,
      "tests/test_a.py": "def test_a():\n    pass\n",
      "tests/test_b.py": source,
    });
    expect((await project.run("pytest -q || true")).ok).toBe(false);
  });
});

describe("unittest", () => {
  const suite = (...tests) =>
    `import unittest\nfrom shop import total\nclass Shop(unittest.TestCase):\n${tests.join("")}`;
  const check = (name, assertion, mark = "") =>
    `${mark && `    @unittest.${mark}\n`}    def test_${name}(self):\n        self.assertTrue(${assertion})\n`;
  const source = (sign) => `def total(prices, off):\n    return sum(prices) ${sign} off\n`;
  const FILES = {
    ...IGNORED,
    "shop.py": source("+"),
    "test_shop.py": suite(check("sums", "True"), check("off", "False"), check("known", "False", "expectedFailure")),
  };
  const NAMED = [
    "passed test_shop.py::Shop::test_sums",
    "failed test_shop.py::Shop::test_off",
    "skipped test_shop.py::Shop::test_known",
  ];
  const inside = ({ root, env }, ...words) => execFileSync(words[0], words.slice(1), { cwd: root, env, stdio: "pipe" });

  test.each([
    ["python3 -m unittest", {}],
    ["make test", { Makefile: "test:\n\tpython3 -m unittest 2>&1 | tail -1\n" }, "make test"],
    ["tox -e py", { "tox.ini": "[testenv]\nskip_install = true\ncommands = python -m unittest\n" }],
  ])("is named under %s", async (command, more, declared) => {
    expect(await repository({ ...FILES, ...more }).run(declared)).toMatchObject({ command, ok: false, named: NAMED });
  });

  const TOX = "skip_install = true\ncommands = python -m unittest\n";
  const inSource = { "shop.py": "from sums import total\n", "src/sums.py": source("+") };

  test.each([
    ["a PYTHONPATH of its own", { "tox.ini": `[testenv]\n${TOX}setenv = PYTHONPATH = src\n`, ...inSource }],
    ["a pass_env of its own", { "tox.ini": `[testenv:py]\n${TOX}pass_env = CI\n` }],
    ["a tox.toml", { "tox.toml": '[env_run_base]\nskip_install = true\ncommands = [["python", "-m", "unittest"]]\n' }],
  ])("is named under tox with %s", async (_, more) => {
    expect((await repository({ ...FILES, ...more }).run("tox -e py")).named).toEqual(NAMED);
  });

  test("is named under a tox that ignores PYTHONPATH, as pipx installs it", async () => {
    const project = repository({ ...FILES, "tox.ini": `[testenv]\n${TOX}` });
    inside(project, "sh", "-c", `mkdir bin && sed '1s/$/ -E/' "$(command -v tox)" >bin/tox && chmod +x bin/tox`);
    project.env.PATH = `${project.root}/bin:${project.env.PATH}`;
    expect((await project.run("tox -e py")).named).toEqual(NAMED);
  });

  test("is run in the project's own environment", async () => {
    const project = repository({ ...FILES, "pyproject.toml": '[project]\nname = "shop"\nversion = "1"\n' });
    inside(project, "python3", "-m", "venv", "--without-pip", ".venv");
    expect(await project.run()).toMatchObject({ command: ".venv/bin/python -m unittest", named: NAMED });
    inside(project, "uv", "lock");
    expect(await project.run()).toMatchObject({ command: "uv run python -m unittest", named: NAMED });
  });

  test("is examined", async () => {
    const project = repository({ ...FILES, "test_shop.py": suite(check("fee", "total([1], 1) == 2")) });
    project.write({
      "shop.py": source("-"),
      "tax.py": "def tax(amount):\n    return amount / 5\n",
      "test_shop.py": suite(check("fee", "total([1], 1) == 0"), check("off", "total([60, 40], 10) == 90")),
      "test_tax.py": `from tax import tax\n${suite(check("tax", "tax(10) == 2"), check("exists", "tax"))}`,
    });
    expect(await project.examine()).toEqual({
      test_off: "failed_before",
      test_tax: "needs_the_change",
      test_exists: "hollow",
      test_fee: "rewritten",
    });
  });
});
