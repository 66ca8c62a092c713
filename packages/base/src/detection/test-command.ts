import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fieldsOf, parseJson } from "../files/json.ts";
import type { Environment } from "../git/git.ts";
import { canStart } from "./launchers.ts";
import { beside, filesUnder, namesIn, textOf } from "./markers.ts";
import { isPythonProject, PYTHON_TEST, pythonCommands } from "./python-command.ts";

export interface DetectedCommand {
  command: string;
  /** The file or folder that gave it away. */
  marker: string;
  /** Every command that would run the same tests, the best first. `command` is one of them. */
  candidates: string[];
}

type Rule = (path: string) => string | string[] | undefined;

interface Marker {
  name: string | RegExp;
  /** A function looks closer, and gives undefined when the marker turns out to promise no tests. */
  command: string | Rule;
}

const inFolder = (rule: Rule) => (path: string) => rule(dirname(path));
const wrapped = (path: string, wrapper: string, program: string) => (beside(path, wrapper) ? `./${wrapper}` : program);

/** The first that applies wins. */
const MARKERS: Marker[] = [
  { name: "pyproject.toml", command: (path) => (isPythonProject(path) ? pythonCommands(dirname(path)) : undefined) },
  { name: /^deno\.jsonc?$/, command: denoCommand },
  { name: "package.json", command: (path) => (hasTestScript(path) ? packageCommands(dirname(path)) : undefined) },
  {
    name: /^bun\.lockb?$/,
    command: inFolder((root) => (filesUnder(root, BUN_TEST).length > 0 ? "bun test" : undefined)),
  },
  // Without the flag, a workspace with a crate at its root tests only that one.
  {
    name: "Cargo.toml",
    command: (path) => (/^\[workspace\b/m.test(textOf(path)) ? "cargo test --workspace" : "cargo test"),
  },
  {
    name: "go.work",
    command: (path) =>
      `go test -count=1 ${goModules(textOf(path))
        .map((module) => `${module}/...`)
        .join(" ")}`,
  },
  { name: "go.mod", command: "go test -count=1 ./..." },
  { name: "pytest.ini", command: inFolder(pythonCommands) },
  {
    name: "setup.cfg",
    command: (path) => (/^\[tool:pytest\]/m.test(textOf(path)) ? pythonCommands(dirname(path)) : undefined),
  },
  { name: /^tox\.(?:ini|toml)$/, command: inFolder(pythonCommands) },
  {
    name: "tests",
    command: (path) => (filesUnder(path, PYTHON_TEST).length > 0 ? pythonCommands(dirname(path)) : undefined),
  },
  { name: /^(test_.*|.*_test)\.py$/, command: inFolder(pythonCommands) },
  { name: "pom.xml", command: (path) => `${wrapped(path, "mvnw", "mvn")} -q test` },
  { name: /^(build|settings)\.gradle(\.kts)?$/, command: (path) => `${wrapped(path, "gradlew", "gradle")} test` },
  // ctest builds nothing, so alone it would test the last build.
  { name: "CMakeLists.txt", command: "cmake -S . -B build && cmake --build build && ctest --test-dir build" },
  { name: "Makefile", command: (path) => (/^test[ \t]*:(?!:*=)/m.test(textOf(path)) ? "make test" : undefined) },
  { name: "mix.exs", command: "mix test" },
  { name: "Gemfile", command: (path) => (beside(path, "spec/") ? "bundle exec rspec" : undefined) },
  { name: /\.(csproj|slnx?)$/, command: "dotnet test --disable-build-servers" },
  { name: "Package.swift", command: "swift test" },
  { name: "pyproject.toml", command: inFolder(pythonCommands) },
];

const BUN_TEST = /[._](?:test|spec)\.[cm]?[jt]sx?$/;

const PACKAGE_MANAGERS = [
  { name: "pnpm", command: "pnpm test", files: ["pnpm-lock.yaml", "pnpm-workspace.yaml"] },
  { name: "yarn", command: "yarn test", files: ["yarn.lock"] },
  // `bun test` is Bun's own runner, not the script.
  { name: "bun", command: "bun run test", files: ["bun.lock", "bun.lockb"] },
  { name: "npm", command: "npm test", files: ["package-lock.json", "npm-shrinkwrap.json"] },
];

/** The test command that the files at the root imply. With `env`, the best one that is installed. Runs nothing. */
export function detectTestCommand(root: string, env?: Environment): DetectedCommand | undefined {
  const names = namesIn(root).sort();
  for (const { name, command: rule } of MARKERS) {
    const marker = names.find((entry) => (typeof name === "string" ? entry === name : name.test(entry)));
    if (!marker) continue;
    const candidates = [(typeof rule === "string" ? rule : rule(resolve(root, marker))) ?? []].flat();
    const installed = env && candidates.length > 1 ? candidates.find((one) => canStart(one, { root, env })) : undefined;
    const command = installed ?? candidates[0];
    if (command) return { command, marker, candidates };
  }
  return undefined;
}

function hasTestScript(manifestPath: string): boolean {
  const manifest = parseJson(textOf(manifestPath));
  // Breaking the manifest must not pass for having no tests: the package manager will say what is wrong.
  if (manifest === undefined) return true;
  const { test } = fieldsOf(fieldsOf(manifest).scripts);
  return (
    typeof test === "string" && !/^\s*(echo\s+["']?(Error: )?no test specified["']?( && exit 1)?)?\s*$/i.test(test)
  );
}

/** Asks the package, then each workspace above it, as far as the top of the repository. */
function packageCommands(root: string): string[] {
  for (let folder = root; ; folder = dirname(folder)) {
    const has = (name: string) => existsSync(join(folder, name));
    const { packageManager, workspaces } = fieldsOf(parseJson(textOf(join(folder, "package.json"))));
    if (folder === root || workspaces || has("pnpm-workspace.yaml")) {
      const declared = PACKAGE_MANAGERS.find(({ name }) => String(packageManager).split("@")[0] === name);
      const manager = declared ?? PACKAGE_MANAGERS.find(({ files }) => files.some(has));
      // npm runs any script, but finds nothing that Yarn installed without a node_modules.
      if (manager) return manager.name === "npm" || has(".pnp.cjs") ? [manager.command] : [manager.command, "npm test"];
    }
    if (has(".git") || folder === dirname(folder)) return ["npm test"];
  }
}

/** A package.json with a test script speaks for a project that has both. */
function denoCommand(path: string): string | undefined {
  if (beside(path, "package.json") && hasTestScript(join(dirname(path), "package.json"))) return undefined;
  return /"tasks"[\s\S]*"test"\s*:\s*(?:"|\{[^}]*"command")/.test(textOf(path)) ? "deno task test" : "deno test";
}

/** The folders that the `use` lines of a go.work name. */
function goModules(text: string): string[] {
  const uses = text.replace(/\/\/.*/g, "").matchAll(/^use\s*(?:\(([^)]*)\)|(.+))/gm);
  const folders = [...uses].flatMap(([, block, single]) => (block ?? single)?.match(/[^\s"]+/g) ?? []);
  return folders.map((folder) => folder.replace(/\/$/, "").replace(/^(?![./])/, "./"));
}
