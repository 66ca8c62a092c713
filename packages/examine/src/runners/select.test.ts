import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { launchesFor } from "./select.ts";

/** The command lines that run a scope, in a tree that has its files. `$` stands for the root. */
function selected(seen, scope, more = {}) {
  const { root } = sandbox({ ...Object.fromEntries(scope.files.map((file) => [file, ""])), ...more });
  const launches = seen.map(([runner, line, { cwd = "", files = [] } = {}]) => ({
    runner,
    cwd: root + cwd,
    argv: line.replaceAll("$", root).split(" "),
    env: {},
    files,
  }));
  return launchesFor(launches, scope, { root, view: String }).map(({ argv }) => argv.join(" ").replaceAll(root, "$"));
}

test.each([
  ["node:test", "node --experimental-test-coverage --test", ["node --test t/a.js t/b.js"]],
  ["node:test", "node $/all.js", ["node $/all.js"]],
  ["vitest", "node $/vitest run --coverage t/a.js -c t/b.js", ["node $/vitest run -c t/b.js t/a.js t/b.js"]],
  ["jest", "node $/jest --bail t/*.js", ["node $/jest --passWithNoTests t/a.js$ t/b.js$"]],
  ["playwright", "node $/cli.js test t/a.js", ["node $/cli.js test t/a.js", "node $/cli.js test t/b.js"]],
  ["uvu", "node $/uvu t -r x", ["node $/uvu -r x t ^a.js$", "node $/uvu -r x t ^b.js$"]],
  ["bun test", "bun test t/a.js", ["bun test t/a.js t/b.js"]],
])("%s, seen as %s, runs two files by %j", (runner, line, expected) => {
  expect(selected([[runner, line]], { files: ["t/a.js", "t/b.js"] })).toEqual(expected);
});

const UNIT = { runner: "cargo test", titles: ["shop", "src/lib.rs", "adds"] };
const DOC = { runner: "cargo test", titles: ["shop", "doc", "src/lib.rs - total"] };

test.each([
  ["cargo test", "cargo test", undefined, "", ["--lib", "--doc"]],
  ["cargo test", "cargo test", [UNIT], "", ["--lib"]],
  ["cargo test", "cargo test", [DOC], "", ["--lib", "--doc"]],
  ["cargo test", "cargo test", undefined, "[lib]\ndoctest = false\n", ["--lib"]],
  ["nextest", "cargo nextest run", undefined, "", ["--lib"]],
])("%s (%s) for the tests %j of a library with the manifest %j runs %j", (runner, line, tests, manifest, targets) => {
  expect(selected([[runner, line]], { files: ["src/lib.rs"], tests }, { "Cargo.toml": manifest })).toEqual(
    targets.map((target) => `${line} --no-fail-fast ${target}`),
  );
});

test("Cargo runs no target twice when one of the files needs them all", () => {
  const files = ["src/lib.rs", "tests/common/mod.rs"];
  expect(selected([["cargo test", "cargo test"]], { files })).toEqual(["cargo test --no-fail-fast"]);
});

test("Go is asked for the functions of the tests, or else for the whole package", () => {
  const [seen, files] = [[["go test", "go test -race ./..."]], ["cart/a_test.go", "cart/b_test.go"]];
  const tests = ["TestA/one", "TestA/two", "TestB"].map((title) => ({ runner: "go test", titles: ["shop", title] }));
  expect(selected(seen, { files, tests })).toEqual(["go test -vet=off -race ./cart -run ^(TestA|TestB)$"]);
  expect(selected(seen, { files })).toEqual(["go test -vet=off -race ./cart"]);
});

test("a file goes to the launch that reported it, else to the nearest that could have", () => {
  const seen = [
    ["mocha", "node $/mocha", { files: ["web/old.js"] }],
    ["ava", "node $/ava", { cwd: "/web" }],
    ["pytest", "pytest"],
  ];
  expect(selected(seen, { files: ["web/old.js", "web/new.js", "new.js", "notes.md"] })).toEqual([
    "node $/mocha web/old.js new.js",
    "node $/ava new.js",
  ]);
});

test("the whole suite is what was seen and is still there, with the files that are asked for", () => {
  const seen = [
    ["mocha", "node $/mocha", { files: ["kept.js", "gone.js"] }],
    ["go test", "go test ./..."],
  ];
  expect(selected(seen, { files: ["new.js"], whole: true }, { "kept.js": "" })).toEqual([
    "node $/mocha new.js kept.js",
    "go test ./...",
  ]);
});

test("more files or tests than a command line holds are each asked for once, in several", () => {
  const names = Array.from({ length: 1000 }, (_, at) => `Test${"x".repeat(200)}${at}`);
  const files = names.map((name) => `${name}.js`);
  const tests = names.map((name) => ({ runner: "go test", titles: ["shop", name] }));
  for (const lines of [
    selected([["mocha", "node $/mocha"]], { files }),
    selected([["go test", "go test"]], { files: ["a_test.go"], tests }),
  ]) {
    expect(lines.join(" ").match(/Testx+\d+/g)).toEqual(names);
    expect(lines.map(({ length }) => length < 128 * 1024)).toEqual([true, true, true]);
  }
});
