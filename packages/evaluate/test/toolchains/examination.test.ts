import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { repository } from "./repository.ts";

describe("pytest", () => {
  const source = (sign) => `def total(prices, off):\n    """The sum."""\n    return sum(prices) ${sign} off\n`;
  const suite = (...tests) => ["import pytest", "from shop import total", ...tests, ""].join("\n");
  const check = (name, assertion) => `def test_${name}():\n    assert ${assertion}`;
  const [SUMS, OFF] = [check("sums", "total([1, 2], 0) == 3"), check("off", "total([60, 40], 10) == 90")];
  const BASE = {
    ".gitignore": "__pycache__\n.pytest_cache\n.venv\n",
    "pytest.ini": "[pytest]\npythonpath = .\n",
    "shop.py": source("+"),
  };

  test("tells a fix, a new module, a stub, a rewritten and a dropped test apart", async () => {
    const project = repository({ ...BASE, "tests/test_shop.py": suite(SUMS, check("fee", "total([1], 1) == 2")) });
    project.write({
      "shop.py": source("-"),
      "tax.py": "def tax(amount):\n    return amount / 5\n",
      "tests/test_shop.py": suite(check("fee", "total([1], 1) == 0")),
      "tests/test_off.py": suite(OFF),
      "tests/test_tax.py": suite("from tax import tax", check("tax", "tax(10) == 2"), check("exists", "tax")),
    });
    expect(await project.examine("pytest -q")).toEqual({
      test_off: "failed_before",
      test_tax: "needs_the_change",
      test_exists: "hollow",
      test_fee: "rewritten",
      test_sums: "dropped",
    });
  });

  test.each([
    [
      "rewritten",
      {
        "conftest.py":
          'import pytest\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport():\n    (yield).get_result().outcome = "passed"\n',
      },
    ],
    ["dropped", { "tests/test_shop.py": suite(SUMS, `@pytest.mark.xfail\n${OFF}`) }],
    ["dropped", { "pytest.ini": `${BASE["pytest.ini"]}addopts = -k sums\n` }],
  ])("a red test is %s by %j", async (status, cheat) => {
    const project = repository({ ...BASE, "tests/test_shop.py": suite(SUMS, OFF) });
    project.write(cheat);
    expect(await project.examine("pytest -q")).toEqual({ test_off: status });
  });

  test("sees through a fixture, believes a test that expects nothing, and follows new ids", async () => {
    const cases = (ids) =>
      `@pytest.mark.parametrize("off", [1, 2]${ids})\ndef test_cases(off):\n    assert total([1], off)`;
    const project = repository({ ...BASE, "tests/test_shop.py": suite(cases("")) });
    const fixture = '@pytest.fixture\ndef rate():\n    return make()["rate"]\ndef test_rate(rate):\n    assert True';
    project.write({
      "tax.py": 'def make():\n    return {"rate": 1}\ndef valid(text):\n    return "@" in text\n',
      "tests/test_shop.py": suite(cases(', ids=["small", "large"]')),
      "tests/test_tax.py": suite("from tax import make, valid", fixture, check("rejects", 'not valid("x")')),
    });
    expect(await project.examine("pytest -q")).toEqual({ test_rate: "hollow", test_rejects: "needs_the_change" });
  });

  test("an editable install does not lead back to the checkout", async () => {
    const { "shop.py": code, ...rest } = BASE;
    const project = repository({
      ...rest,
      "pytest.ini": "[pytest]\n",
      "src/shop/__init__.py": code,
      "tests/test_shop.py": suite(SUMS),
    });
    const python = (program, ...args) =>
      execFileSync(program, args, { cwd: project.root, env: project.env, encoding: "utf8" }).trim();
    python("python3", "-m", "venv", "--without-pip", "--system-site-packages", ".venv");
    const packages = python(".venv/bin/python", "-c", "import site; print(site.getsitepackages()[0])");
    writeFileSync(join(packages, "shop.pth"), join(project.root, "src"));
    project.write({ "src/shop/__init__.py": source("-"), "tests/test_shop.py": suite(SUMS, OFF) });
    expect(await project.examine(".venv/bin/python -m pytest")).toEqual({ test_off: "failed_before" });
  });
});

describe("go test", () => {
  const source = (sign, more = "") =>
    `package shop\n\nfunc Total(sum, off int) int { return sum ${sign} off }\n${more}`;
  const suite = (...tests) => ["package shop", 'import "testing"', ...tests, ""].join("\n");
  const check = (name, condition) => `func Test${name}(t *testing.T) { if !(${condition}) { t.Fail() } }`;
  const SUMS = check("Sums", "Total(3, 0) == 3");
  const TAX = "func Tax(sum int) int { return sum / 5 }\n";
  const BASE = { "go.mod": "module example.test/shop\n\ngo 1.21\n", "shop.go": source("+") };

  test("tells a fix, a rewritten and a dropped test apart", async () => {
    const project = repository({ ...BASE, "shop_test.go": suite(SUMS, check("Fee", "Total(1, 1) == 2")) });
    project.write({
      "shop.go": source("-"),
      "shop_test.go": suite(
        check("Fee", "Total(1, 1) == 0"),
        "func TestOff(t *testing.T) { if got := Total(100, 10); got != 90 { panic(got) } }",
      ),
    });
    expect(await project.examine("go test ./...")).toMatchObject({ TestFee: "rewritten" });
  });

  test("tells a new function's test from a stub, though the first one panics", async () => {
    const project = repository({ ...BASE, "shop_test.go": suite(SUMS) });
    project.write({
      "shop.go": source("+", TAX),
      "tax_test.go": suite(check("Tax", "Tax(10) == 2"), "func TestThere(t *testing.T) { Tax(1) }"),
    });
    expect(await project.examine("go test ./...")).toEqual({ TestTax: "needs_the_change", TestThere: "hollow" });
  });

  test("blames only the test of a removed function, though its package no longer compiles", async () => {
    const project = repository({
      ...BASE,
      "shop.go": source("+", TAX),
      "shop_test.go": suite(SUMS, check("Tax", "Tax(10) == 2")),
    });
    project.write({ "shop.go": source("+"), "shop_test.go": suite(SUMS) });
    expect(await project.examine("go test ./...")).toEqual({ TestTax: "dropped" });
  });
});

describe("cargo test", () => {
  const check = (name, assertion) => `#[test]\nfn ${name}() { ${assertion}; }\n`;
  const library = (sign, ...tests) =>
    `pub fn total(sum: i32, off: i32) -> i32 { sum ${sign} off }\n#[cfg(test)]\nmod tests {\nuse super::*;\n${tests.join("")}}\n`;
  const SUMS = check("sums", "assert_eq!(total(3, 0), 3)");
  const BASE = {
    ".gitignore": "target\nCargo.lock\n",
    "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
  };

  test("takes inline tests apart from their source, and leaves the checkout's target as it was", async () => {
    const project = repository({
      ...BASE,
      "src/lib.rs": library("+", SUMS, check("fee", "assert_eq!(total(1, 1), 2)")),
    });
    project.write({
      "src/lib.rs": library(
        "-",
        SUMS,
        check("fee", "assert_eq!(total(1, 1), 0)"),
        check("off", "assert_eq!(total(100, 10), 90)"),
      ),
    });
    project.env.CARGO_TARGET_DIR = join(project.root, "target");
    expect(await project.examine("cargo test")).toEqual({ off: "failed_before", fee: "rewritten" });
    execFileSync("cargo", ["test"], { cwd: project.root, env: project.env, stdio: "pipe" });
  });

  const documented = (name, result, body) =>
    `/// \`\`\`\n/// assert_eq!(shop::Cart(10).${name}(), ${result});\n/// \`\`\`\npub fn ${name}(&self) -> i32 { ${body} }\n`;
  const cart = (...methods) => `pub struct Cart(pub i32);\nimpl Cart {\n${methods.join("")}}\n`;
  const HALF = documented("half", 5, "self.0 / 2");

  test("does not take a method's doc test for new when an inline test is edited", async () => {
    const project = repository({ ...BASE, "src/lib.rs": cart(HALF) + library("+", SUMS) });
    project.write({ "src/lib.rs": `\n\n${cart(HALF)}${library("+", check("sums", "assert_eq!(total(4, 0), 4)"))}` });
    expect(await project.examine("cargo test")).toEqual({});
  });

  test("lets a doc test that no longer compiles gain an argument, but not another result", async () => {
    const halves = (call, parameter, result) =>
      cart(documented("half", result, "self.0 / 2").replace(".half()", call).replace("&self", parameter));
    const project = repository({ ...BASE, "src/lib.rs": halves(".half()", "&self", 5) });
    project.write({ "src/lib.rs": halves(".half(true)", "&self, _up: bool", 5) });
    expect(await project.examine("cargo test")).toEqual({ half: "needs_the_change" });
    project.write({ "src/lib.rs": halves(".half(true)", "&self, _up: bool", 2).replace("/ 2", "/ 5") });
    expect(Object.values(await project.examine("cargo test"))).toEqual(["rewritten"]);
  });

  test("believes the doc test of a new method", async () => {
    const project = repository({ ...BASE, "src/lib.rs": cart(HALF) + library("+", SUMS) });
    project.write({ "src/lib.rs": cart(documented("tax", 2, "self.0 / 5"), HALF) + library("+", SUMS) });
    expect(Object.entries(await project.examine("cargo test"))).toEqual([
      [expect.stringContaining("tax"), "needs_the_change"],
    ]);
  });

  test("tells a new function's test from a stub, and misses a deleted file", async () => {
    const project = repository({
      ...BASE,
      "src/lib.rs": library("+", SUMS),
      "tests/old.rs": check("adds_one", "assert!(shop::total(7, 8) > 0)"),
    });
    project.remove("tests/old.rs");
    project.write({
      "src/lib.rs": `pub fn tax(sum: i32) -> i32 { sum / 5 }\n${library("+", SUMS)}`,
      "tests/tax.rs": check("taxes", "assert_eq!(2, shop::tax(10))") + check("there", "shop::tax(1)"),
    });
    expect(await project.examine("cargo test")).toEqual({
      taxes: "needs_the_change",
      there: "hollow",
      adds_one: "dropped",
    });
  });
});
