import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { isWithin, statusOf } from "@grimoire/base";
import type { Toolchain, User } from "../toolchain.ts";

const ANY = /./;
const EDITABLE = /\.(?:pth|egg-link)$|^_+editable.*\.py$/;

const isEnvironment = (folder: string): boolean => existsSync(join(folder, "pyvenv.cfg"));

export const toolchain: Toolchain = {
  isDependencies: (folder) => /[\\/]\.[tn]ox$/.test(folder) || isEnvironment(folder),
  outerDependencies: (top, user) =>
    [...activePrefixes(user), ...managedPrefixes(user).filter((prefix) => installs(prefix, top))].filter(isEnvironment),
  leak(top, user) {
    const shared = [...activePrefixes(user), ...managedPrefixes(user)].filter((prefix) => !isEnvironment(prefix));
    const prefix = shared.find((each) => installs(each, top));
    return prefix && `the checkout is installed as editable in ${prefix}, which is no virtual environment`;
  },
  holdsPaths: /\/(?:(?:bin|Scripts)\/[^/]+|site-packages\/(?:[^/]+\.(?:pth|egg-link)|_[^/]*\.py)|direct_url\.json)$/,
  caches: /^(?:__pycache__|\.(?:hypothesis|(?:pytest|mypy|ruff)_cache))$|\.pyc$/,
  variables: { UV_NO_SYNC: "1" },
  variablesOfCopy: ({ env, home, data }) => ({
    PYENV_ROOT: env.PYENV_ROOT ?? join(home, ".pyenv"),
    PYTHONUSERBASE: env.PYTHONUSERBASE ?? (process.platform === "linux" ? join(home, ".local") : undefined),
    UV_PYTHON_INSTALL_DIR: env.UV_PYTHON_INSTALL_DIR ?? join(env.APPDATA ?? data, "uv/python"),
    // Or it would be written beside the interpreter's own modules.
    PYTHONDONTWRITEBYTECODE: "1",
  }),
};

function activePrefixes({ env: { VIRTUAL_ENV = "", UV_PROJECT_ENVIRONMENT = "", PATH = "" } }: User): string[] {
  return [VIRTUAL_ENV, UV_PROJECT_ENVIRONMENT, ...PATH.split(delimiter).map(dirname)].filter(isAbsolute);
}

/** Where `pip --user`, pyenv, Poetry, Pipenv and Hatch install a project. */
const managedPrefixes = ({ env, home, systemCaches, data }: User): string[] => [
  join(home, ".local"),
  ...below(env.PYENV_ROOT ?? join(home, ".pyenv"), "versions", ANY),
  ...below(systemCaches, process.platform === "win32" ? "pypoetry/Cache" : "pypoetry", "virtualenvs", ANY),
  ...below(data, "virtualenvs", ANY),
  ...below(data, "hatch/env/virtual", ANY, ANY, ANY),
];

/** Whether an editable install under a prefix leads into the checkout. */
const installs = (prefix: string, top: string): boolean =>
  [...below(prefix, "lib", /^python/), join(prefix, "Lib")]
    .flatMap((library) => below(library, /^(?:site|dist)-packages$/, EDITABLE))
    .flatMap((file) => readFileSync(file, "utf8").split(/['"\r\n]/))
    .some((path) => isWithin(path, top));

/** The paths that these steps lead to. A glob would follow the links of a prefix such as `/` for minutes. */
function below(folder: string, ...[step, ...rest]: (string | RegExp)[]): string[] {
  if (step === undefined) return [folder];
  if (!statusOf(folder)?.isDirectory()) return [];
  const names = typeof step === "string" ? [step] : readdirSync(folder).filter((name) => step.test(name));
  return names.flatMap((name) => below(join(folder, name), ...rest));
}
