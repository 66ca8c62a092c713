import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { detectTestCommand } from "./test-command.ts";

const manifest = (test = "vitest", more = {}) => ({ "package.json": JSON.stringify({ scripts: { test }, ...more }) });
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const STUB = 'echo "Error: no test specified" && exit 1';
const UNITTEST = "import unittest\n";

test.each([
  ["pytest -q", "pyproject.toml", { "pyproject.toml": "[project]\n", ...manifest() }],
  ["pytest -q", "pyproject.toml", empty("pyproject.toml")],
  ["npm test", "package.json", { "pyproject.toml": "[tool.ruff]\n", ...manifest() }],
  ["uv run pytest -q", "pyproject.toml", empty("pyproject.toml", "uv.lock", ".venv/bin/python")],
  ["poetry run pytest -q", "pyproject.toml", empty("pyproject.toml", "poetry.lock")],
  [".venv/bin/python -m pytest -q", "tests", empty("tests/test_cart.py", ".venv/bin/python")],
  ["tox -e py", "tox.ini", { "tox.ini": "[testenv]\ndeps = shop[test]\ncommands = pytest\n" }],
  ["tox -e py", "tox.toml", { "tox.toml": '[env_run_base]\ncommands = [["pytest"]]\n' }],
  ["python -m pytest -q", "tox.toml", { "tox.toml": 'env_list = ["3.12"]\n' }],
  ["python -m pytest -q", "pyproject.toml", empty("pyproject.toml", "shop/__init__.py", "tests/test_cart.py")],
  ["python -m pytest -q", "pyproject.toml", empty("pyproject.toml", "cart.py", "tests/test_cart.py")],
  ["python -m pytest -q", "pyproject.toml", empty("pyproject.toml", "src/cart.py", "tests/test_cart.py")],
  ["uv run python -m pytest -q", "pyproject.toml", empty("pyproject.toml", "uv.lock", "shop/cart.py")],
  ["pytest -q", "pyproject.toml", empty("pyproject.toml", "setup.py", "src/shop/cart.py", "docs/conf.py")],
  ["pytest -q", "pyproject.toml", empty("pyproject.toml", "shop/cart.py", "conftest.py")],
  ["python3 -m unittest", "test_cart.py", { "test_cart.py": UNITTEST }],
  ["python3 -m unittest", "tests", { "tests/test_cart.py": UNITTEST, "tests/__init__.py": "" }],
  ["python3 -m unittest discover -s tests", "tests", { "tests/test_cart.py": UNITTEST }],
  ["python -m pytest -q", "tests", { "tests/unit/test_cart.py": UNITTEST }],
  ["python -m pytest -q", "tests", { "tests/test_cart.py": `${UNITTEST}def test_more(): pass` }],
  ["python -m pytest -q", "tests", { "tests/test_cart.py": UNITTEST, "requirements-dev.txt": "pytest" }],
  ["deno test", "deno.json", { "deno.json": "{}" }],
  ["deno task test", "deno.jsonc", { "deno.jsonc": '{ "tasks": { "test": "deno test -A" } }' }],
  ["npm test", "package.json", { "deno.json": "{}", ...manifest() }],
  ["bun test", "bun.lock", { "package.json": "{}", ...empty("bun.lock", "src/cart.test.ts") }],
  ["cargo test --workspace", "Cargo.toml", { "Cargo.toml": "[package]\n[workspace]\n" }],
  [
    "go test -count=1 ./... ./a/... ./b/...",
    "go.work",
    { "go.work": "use (\n\t. // root\n\t./a\n)\nuse b\n", "go.mod": "" },
  ],
  ["./mvnw -q test", "pom.xml", empty("pom.xml", "mvnw")],
  ["npm test", "package.json", { ...manifest(), ...empty("Cargo.toml") }],
  ["npm test", "package.json", { "package.json": "{ broken" }],
  ["pnpm test", "package.json", { ...manifest(), ...empty("pnpm-lock.yaml") }],
  ["yarn test", "package.json", { ...manifest("jest", { packageManager: "yarn@4.1.0" }), ...empty("pnpm-lock.yaml") }],
  ["bun run test", "package.json", { ...manifest(), ...empty("bun.lock") }],
  ["cargo test", "Cargo.toml", { ...manifest(STUB), ...empty("Cargo.toml", "go.mod") }],
  ["go test -count=1 ./...", "go.mod", { "package.json": "{}", ...empty("go.mod") }],
  ["python -m pytest -q", "pytest.ini", empty("pytest.ini")],
  ["python -m pytest -q", "setup.cfg", { "setup.cfg": "[metadata]\n[tool:pytest]\n" }],
  ["python -m pytest -q", "tox.ini", empty("tox.ini")],
  ["python -m pytest -q", "tests", empty("tests/unit/test_cart.py")],
  ["python -m pytest -q", "cart_test.py", empty("cart_test.py")],
  ["mvn -q test", "pom.xml", empty("pom.xml", "tests/CartTest.java", "tests/generate.py")],
  ["gradle test", "build.gradle", empty("build.gradle")],
  ["./gradlew test", "build.gradle.kts", empty("build.gradle.kts", "gradlew")],
  ["cmake -S . -B build && cmake --build build && ctest --test-dir build", "CMakeLists.txt", empty("CMakeLists.txt")],
  ["make test", "Makefile", { Makefile: "all:\ntest: all\n" }],
  ["mix test", "mix.exs", empty("mix.exs")],
  ["bundle exec rspec", "Gemfile", empty("Gemfile", "spec/cart_spec.rb")],
  ["dotnet test --disable-build-servers", "Shop.sln", empty("Shop.sln")],
  ["swift test", "Package.swift", empty("Package.swift")],
])("%s, from %s", (command, marker, files) => {
  expect(detectTestCommand(sandbox(files).root)).toMatchObject({ command, marker });
});

test.each([
  {},
  manifest(STUB),
  manifest(""),
  empty("tests/cart.js"),
  empty("Gemfile", "spec"),
  { "setup.cfg": "[flake8]\n" },
  { Makefile: "test := 1\npretest:\n" },
])("no command in %j", (files) => {
  expect(detectTestCommand(sandbox(files).root)).toBeUndefined();
});

test.each([
  ["pnpm test", empty("pnpm-workspace.yaml")],
  ["yarn test", { ...manifest("", { workspaces: ["apps/*"] }), ...empty("yarn.lock") }],
  ["npm test", { ...manifest(), ...empty("yarn.lock") }],
  ["npm test", empty("pnpm-workspace.yaml", "apps/.git/HEAD")],
])("%s, in a package below %j", (command, files) => {
  const { root } = sandbox({ ...files, "apps/shop/package.json": manifest()["package.json"] });
  expect(detectTestCommand(join(root, "apps/shop"))?.command).toBe(command);
});

const UV = empty("pyproject.toml", "uv.lock");

test.each([
  ["yarn test", ["yarn", "npm"], { ...manifest(), ...empty("yarn.lock") }],
  ["npm test", ["npm"], { ...manifest(), ...empty("yarn.lock") }],
  ["npm test", ["npm"], { ...manifest(), ...empty("pnpm-lock.yaml") }],
  ["yarn test", ["npm"], { ...manifest(), ...empty("yarn.lock", ".pnp.cjs") }],
  ["uv run pytest -q", ["uv"], { ...UV, ...empty(".venv/bin/python") }],
  [".venv/bin/python -m pytest -q", ["pytest"], { ...UV, ...empty(".venv/bin/python") }],
  ["uv run pytest -q", ["pytest"], UV],
  ["python3 -m pytest -q", ["python3"], empty("tests/test_cart.py")],
  ["pytest -q", ["pytest"], { "pyproject.toml": "[project]", "tox.toml": '[env_run_base]\ncommands = [["pytest"]]' }],
])("%s, where only %j are installed", (command, programs, files) => {
  const installed = { ...files, ...empty(...programs.map((name) => `../home/${name}`)) };
  const { root, home } = sandbox(installed);
  for (const path of Object.keys(installed)) chmodSync(join(root, path), 0o755);
  expect(detectTestCommand(root, { PATH: home })?.command).toBe(command);
});
