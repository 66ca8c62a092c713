import { existsSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import type { Toolchain } from "../toolchain.ts";

const isEnvironment = (folder: string): boolean => existsSync(join(folder, "pyvenv.cfg"));

export const toolchain: Toolchain = {
  isDependencies: isEnvironment,
  // An active environment may hold an editable install, which names the checkout.
  outerDependencies: (_, { VIRTUAL_ENV = "", UV_PROJECT_ENVIRONMENT = "", PATH = "" }) =>
    [VIRTUAL_ENV, UV_PROJECT_ENVIRONMENT, ...PATH.split(delimiter).map(dirname)].filter(
      (folder) => isAbsolute(folder) && isEnvironment(folder),
    ),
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
