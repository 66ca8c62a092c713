import { existsSync } from "node:fs";
import { join } from "node:path";

/** Left out at any depth, as a file or a folder: our own outputs, dependencies, and caches that a test run rewrites. */
export const EXCLUDED_NAMES = [
  "_grimoire-output",
  "_grimoire-runtime-output",
  ".git",
  ".venv",
  "node_modules",
  "__pycache__",
  ".pytest_cache",
  ".ruff_cache",
  ".mypy_cache",
  ".hypothesis",
  ".coverage",
];

const TASK_FILES = ["_grimoire/standard/task-board.yaml", "_grimoire/standard/.generated.json"];
const EXCLUDED = new RegExp(`(^|/)(${[...EXCLUDED_NAMES, ...TASK_FILES].join("|").replaceAll(".", "\\.")})(/|$)`);
const BUILDS_INTO_TARGET = ["Cargo.toml", "pom.xml"];

/** Whether a change to this path (relative to `root`, with `/`) makes a test run stale, unless git ignores it. */
export function isCounted(path: string, root: string): boolean {
  return !EXCLUDED.test(path) && !(path.includes("target/") && isBuildOutput(path, root));
}

function isBuildOutput(path: string, root: string): boolean {
  return [...path.matchAll(/(?<=^|\/)target\//g)].some(
    ({ index }) => index === 0 || BUILDS_INTO_TARGET.some((name) => existsSync(join(root, path.slice(0, index), name))),
  );
}
