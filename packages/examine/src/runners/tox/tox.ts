import { ON_PYTHON } from "../python.ts";
import type { Runner } from "../runner.ts";

/** It starts other runners, in an environment of its own making. */
export const tox: Runner = {
  name: "tox",
  isStartedBy: ({ program }) => program === "tox",
  settings: /(?:^|\/)tox\.(?:ini|toml)$/,
  manifestKeys: ["tox"],
  shims: ["tox"],
  watch: ON_PYTHON.watch,
};
