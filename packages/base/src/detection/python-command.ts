import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { beside, filesUnder, namesIn, textOf } from "./markers.ts";

/** A stray script among another language's tests is not a suite, so the name must be one that pytest collects. */
export const PYTHON_TEST = /^(test_.*|.*_test|conftest)\.py$/;

const LAUNCHERS = { "uv.lock": "uv", "poetry.lock": "poetry", "pdm.lock": "pdm", "Pipfile.lock": "pipenv" };
const SETTINGS = /^(?:pyproject\.toml|setup\.(?:cfg|py)|tox\.ini|pytest\.ini|.*requirements.*\.txt|Pipfile|Makefile)$/;

/** A pyproject.toml may only set up a linter, for a project in another language. */
export const isPythonProject = (pyproject: string): boolean =>
  /^\[(?:project|build-system|tool\.(?:pytest|poetry))\b/m.test(textOf(pyproject)) ||
  filesUnder(join(dirname(pyproject), "tests"), PYTHON_TEST).length > 0;

/** The project's runner, started in the project's own environment. */
export function pythonCommand(root: string): string {
  const has = (path: string) => existsSync(join(root, path));
  const unittest = unittestArguments(root);
  const [, launcher] = Object.entries(LAUNCHERS).find(([lock]) => has(lock)) ?? [];
  if (launcher) return `${launcher} run ${unittest ? `python -m ${unittest}` : "pytest -q"}`;
  const own = [".venv/bin/python", ".venv\\Scripts\\python.exe"].find(has);
  if (own) return `${own} -m ${unittest ?? "pytest -q"}`;
  if (/^\[testenv\][^[]*^commands\b/m.test(textOf(join(root, "tox.ini")).replace(/(?<=.)\[/g, ""))) return "tox -e py";
  if (unittest) return `${process.platform === "win32" ? "python" : "python3"} -m ${unittest}`;
  return has("pyproject.toml") ? "pytest -q" : "python -m pytest -q";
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
