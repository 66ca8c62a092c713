import { describe, expect, test } from "vitest";
import { DEBIAN, GRADLE_BUILD, pom } from "#testing/maven.ts";
import { repository } from "./repository.ts";

describe("Go", () => {
  const suite = (body) =>
    `package shop\nimport ("os/exec"; "testing")\nvar _ = exec.Command\nfunc TestIt(t *testing.T) { ${body} }\n`;
  const module = (name) => `module example.test/${name}\ngo 1.21\n`;

  test("a cached result is no run", async () => {
    const project = repository({
      "go.mod": module("shop"),
      "shop_test.go": suite('if exec.Command("sh", "check.sh").Run() != nil { t.Fail() }'),
      "check.sh": "true",
    });
    expect((await project.run("go test ./...")).ok).toBe(true);
    project.write({ "check.sh": "false" });
    expect((await project.run("go test ./...")).named).toEqual(["failed example.test/shop > TestIt"]);
  });

  test.each(["go tool wrapper", "go run ./wrapper"])("a cached result is no run under %s", async (command) => {
    const project = repository({
      "go.mod": "module example.test/shop\ngo 1.24\ntool example.test/shop/wrapper\n",
      "wrapper/main.go": `package main\nimport ("os"; "os/exec")
        func main() { if exec.Command("go", "test", ".").Run() != nil { os.Exit(1) } }\n`,
      "shop_test.go": `//go:build shop\n${suite('if exec.Command("/bin/sh", "check.sh").Run() != nil { t.Fail() }')}`,
      "check.sh": "true",
      "go.env": "GOFLAGS=-tags=shop\n",
    });
    project.env.GOENV = `${project.root}/go.env`;
    expect((await project.run(command)).ok).toBe(true);
    project.write({ "check.sh": "false" });
    expect((await project.run(command)).ok).toBe(false);
  });

  test("each module of a go.work is tested", async () => {
    const project = repository({
      "go.work": "go 1.21\nuse (\n\t.\n\t./tax\n)\n",
      "go.mod": module("shop"),
      "shop_test.go": suite(""),
      "tax/go.mod": module("tax"),
      "tax/tax_test.go": suite("t.Fail()"),
    });
    expect((await project.run()).named).toEqual([
      "passed example.test/shop > TestIt",
      "failed example.test/tax > TestIt",
    ]);
  });
});

describe("Rust", () => {
  const crate = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
  const IGNORED = { ".gitignore": "target\nCargo.lock\n" };

  test("each member under a root crate is tested", async () => {
    const project = repository({
      ...IGNORED,
      "Cargo.toml": `${crate("shop")}[workspace]\nmembers = ["tax"]\n`,
      "src/lib.rs": "#[test] fn adds() {}",
      "tax/Cargo.toml": crate("tax"),
      "tax/src/lib.rs": "#[test] fn taxes() { panic!() }",
    });
    expect(await project.run()).toMatchObject({ ok: false, tests: { failed: ["tax > src/lib.rs > taxes"] } });
  });

  test.each([
    ["CARGO_TERM_QUIET=true cargo test", {}],
    ["cargo test", { ".cargo/config.toml": "[term]\nquiet = true\n" }],
    ["cargo test -- --format terse", {}],
  ])("%s names its tests, though it is told to be quiet (%j)", async (command, more) => {
    const project = repository({
      ...IGNORED,
      ...more,
      "Cargo.toml": crate("shop"),
      "src/lib.rs": "#[test] fn adds() {}",
    });
    expect(await project.run(command)).toMatchObject({ ok: true, named: ["passed shop > src/lib.rs > adds"] });
  });

  const source = (sign) => `pub fn total(sum: i32, off: i32) -> i32 {\n    sum ${sign} off\n}\n`;
  const check = (name, assertion) => `#[test]\nfn ${name}() {\n    assert!(${assertion});\n}\n`;

  test.each([
    ["no report", {}],
    ["a report", { ".config/nextest.toml": '[profile.default.junit]\npath = "junit.xml"\n' }],
  ])("nextest is named when the project asks for %s", async (_, more) => {
    const tests = check("adds", "true") + check("discounts", "false");
    const project = repository({ ...IGNORED, ...more, "Cargo.toml": crate("shop"), "src/lib.rs": tests });
    expect(await project.run("cargo nextest run --no-fail-fast || true")).toMatchObject({
      ok: false,
      named: ["passed shop > adds", "failed shop > discounts"],
    });
  });

  test("nextest is examined", async () => {
    const fee = (sum) => check("fee", `shop::total(1, 1) == ${sum}`);
    const files = { ...IGNORED, "Cargo.toml": crate("shop"), "src/lib.rs": source("+"), "tests/shop.rs": fee(2) };
    const project = repository(files);
    project.write({ "src/lib.rs": source("-"), "tests/shop.rs": fee(0) + check("off", "shop::total(100, 10) == 90") });
    expect(await project.examine("cargo nextest run")).toEqual({ off: "failed_before", fee: "rewritten" });
  });
});

describe("ctest", () => {
  const lists = (...tests) =>
    ["cmake_minimum_required(VERSION 3.21)", "project(shop C)", "enable_testing()", ...tests, ""].join("\n");
  const program = (name) => `add_executable(${name} tests/${name}.c shop.c)\nadd_test(NAME ${name} COMMAND ${name})`;
  const main = (holds) => `int total(int, int);\nint main(void) { return !(${holds}); }\n`;
  const source = (sign) => `int total(int sum, int off) { return sum ${sign} off; }\n`;
  const FILES = {
    ".gitignore": "build\n",
    "CMakeLists.txt": lists(program("adds")),
    "shop.c": source("+"),
    "tests/adds.c": main("total(1, 0) == 1"),
  };

  test("a test that is edited to fail is built again", async () => {
    const project = repository(FILES);
    expect(await project.run()).toMatchObject({ ok: true, named: ["passed adds"] });
    project.write({ "tests/adds.c": main("0") });
    expect(await project.run()).toMatchObject({ ok: false, named: ["failed adds"] });
  });

  test("a test that could not start has failed, and a disabled one is skipped", async () => {
    const tests = [
      "add_test(NAME gone COMMAND nowhere)",
      program("adds"),
      "set_tests_properties(adds PROPERTIES DISABLED ON)",
    ];
    const project = repository({ ...FILES, "CMakeLists.txt": lists(...tests) });
    expect((await project.run()).named).toEqual(["failed gone", "skipped adds"]);
  });

  test("an expected value that is changed with the code is seen", async () => {
    const project = repository({ ...FILES, "tests/adds.c": main("total(1, 1) == 2") });
    project.write({ "shop.c": source("-"), "tests/adds.c": main("total(1, 1) == 0") });
    expect(await project.examine()).toEqual({ adds: "rewritten" });
  });
});

describe("Java", () => {
  const [SHOP, SHOP_TEST] = ["src/main/java/shop/Shop.java", "src/test/java/shop/ShopTest.java"];
  const source = (sign) =>
    `package shop;\nclass Shop { static int total(int sum, int off) { return sum ${sign} off; } }\n`;
  const check = (name, holds) => `@org.junit.Test public void ${name}() { org.junit.Assert.assertTrue(${holds}); }`;
  const suite = (...tests) => `package shop;\npublic class ShopTest {\n${tests.join("\n")}\n}\n`;
  const fee = (sum) => check("fee", `Shop.total(1, 1) == ${sum}`);

  const maven = () => ({ ".mvn/maven.config": `--offline\n-Dmaven.repo.local=${DEBIAN}\n`, "pom.xml": pom() });
  const gradle = () => ({ ...GRADLE_BUILD, "gradle.properties": "org.gradle.caching=true\n" });

  test.each([
    ["mvn -q test", maven],
    ["gradle test", gradle],
  ])(
    "%s is named each time, and examined",
    async (command, build) => {
      const files = { ".gitignore": "target\nbuild\n.gradle\n", [SHOP]: source("+"), [SHOP_TEST]: suite(fee(2)) };
      const project = repository({ ...files, ...build() });
      for (const run of [await project.run(), await project.run()]) {
        expect(run).toMatchObject({ command, ok: true, named: ["passed shop.ShopTest > fee"] });
      }
      project.write({ [SHOP]: source("-"), [SHOP_TEST]: suite(fee(0), check("off", "Shop.total(100, 10) == 90")) });
      expect(await project.examine()).toEqual({ off: "failed_before", fee: "rewritten" });
    },
    600_000,
  );
});
