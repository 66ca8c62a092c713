import { isOneOf } from "@grimoire/base";
import { followedBy } from "../arguments.ts";
import { MISSING, ON_PYTHON } from "../python.ts";
import type { Runner } from "../runner.ts";

export const pytest: Runner = {
  ...ON_PYTHON,
  name: "pytest",
  isStartedBy: ({ program }) => isOneOf("pytest py.test", program),
  settings: /(?:^|\/)(?:conftest\.py|\.?pytest\.(?:ini|toml))$/,
  manifestKeys: ["pytest"],
  sharesProcess: true,
  select: ({ argv }, { files }) => followedBy([...argv, "--continue-on-collection-errors", "--maxfail=0"], files),
  signs: { hung: /^Failed: Timeout /, crash: /^worker '\w+' crashed while running/, missing: MISSING },
};
