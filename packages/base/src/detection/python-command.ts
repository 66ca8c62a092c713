import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { beside, filesUnder, namesIn, textOf } from "./markers.ts";

/** A stray script among another language's tests is not a suite, so the name must be one that pytest collects. */
export const PYTHON_TEST = /^(test_.*|.*_test|conftest)\.py$/;

const LAUNCHERS = { "uv.lock": "uv", "poetry.lock": "poetry", "pdm.lock": "pdm", "Pipfile.lock": "pipenv" };
const SETTINGS =
  /^(?:pyproject\.toml|setup\.(?:cfg|py)|tox\.(?:ini|toml)|pytest\.ini|.*requirements.*\.txt|Pipfile|Makefile)$/;
const NO_PACKAGE = /^(?:\.|(?:tests?|docs?|examples|setup\.py|noxfile\.py)$)/;

/** A pyproject.toml may only set up a linter, for a project in another language. */
export const isPythonProject = (pyproject: string): boolean =>
  /^\[(?:project|build-system|tool\.(?:pytest|poetry))\b/m.test(textOf(pyproject)) ||
  filesUnder(join(dirname(pyproject), "tests"), PYTHON_TEST).length > 0;

/** The ways to start the project's runner in the project's own environment, the best first. */
export function pythonCommands(root: string): string[] {
  const has = (path: string) => existsSync(join(root, path));
  const unittest = unittestArguments(root);
  const module = `-m ${unittest ?? "pytest -q"}`;
  const isModule = unittest !== undefined || importsFromRoot(root);
  const [, launcher] = Object.entries(LAUNCHERS).find(([lock]) => has(lock)) ?? [];
  const own = [".venv/bin/python", ".venv\\Scripts\\python.exe"].filter(has).map((python) => `${python} ${module}`);
  if (launcher) return [`${launcher} run ${isModule ? `python ${module}` : "pytest -q"}`, ...own];
  if (own.length > 0) return own;

  const pythons = unittest && process.platform !== "win32" ? ["python3", "python"] : ["python", "python3"];
  const plain = isModule || !has("pyproject.toml") ? pythons.map((python) => `${python} ${module}`) : ["pytest -q"];
  return toxRunsTests(root) ? ["tox -e py", ...plain] : plain;
}

const toxRunsTests = (root: string): boolean =>
  /^\[testenv\][^[]*^commands\b/m.test(textOf(join(root, "tox.ini")).replace(/(?<=.)\[/g, "")) ||
  /^(?:env_run_base\.)?commands\b/m.test(textOf(join(root, "tox.toml")));

/** Whether code lies at the root, which `python -m pytest` puts on the import path and `pytest` alone would not. */
function importsFromRoot(root: string): boolean {
  const isOnPath =
    ["conftest.py", "tests/__init__.py"].some((path) => existsSync(join(root, path))) ||
    /^pythonpath\s*=.*["']\.\/?["']/m.test(textOf(join(root, "pyproject.toml")));
  const isCode = (name: string) => name.endsWith(".py") && !PYTHON_TEST.test(name);
  const names = namesIn(root).filter((name) => !NO_PACKAGE.test(name));
  return !isOnPath && names.some((name) => isCode(name) || namesIn(join(root, name)).some(isCode));
}

/** Only for a project that names pytest nowhere, and of whose tests unittest would find every one. */
function unittestArguments(root: string): string | undefined {
  const settings = namesIn(root).filter((name) => SETTINGS.test(name));
  if (settings.some((name) => `${name} ${textOf(join(root, name))}`.includes("pytest"))) return undefined;
  const files = filesUnder(root, PYTHON_TEST);
  const isPlain = (file: string) =>
    basename(file).startsWith("test_") &&
    /\bunittest\b/.test(textOf(file)) &&
    !/pytest|^(?:async )?def test/m.test(textOf(file));
  if (files.length === 0 || !files.every(isPlain)) return undefined;

  const isFoundFrom = (top: string, file: string): boolean =>
    dirname(file) === top || (file.startsWith(top) && beside(file, "__init__.py") && isFoundFrom(top, dirname(file)));
  if (files.every((file) => isFoundFrom(root, file))) return "unittest";
  return files.every((file) => isFoundFrom(join(root, "tests"), file)) ? "unittest discover -s tests" : undefined;
}
