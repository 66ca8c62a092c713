import { isOneOf } from "@grimoire/base";
import { byPaths } from "../arguments.ts";
import { MISSING, ON_NODE } from "../javascript.ts";
import type { Runner } from "../runner.ts";

export const mocha: Runner = {
  ...ON_NODE,
  name: "mocha",
  isStartedBy: ({ program }) => isOneOf("mocha _mocha", program),
  settings: /(?:^|\/)\.mocharc(?:\.\w+)?$/,
  manifestKeys: ["mocha"],
  sharesProcess: true,
  select: byPaths(),
  signs: { hung: /^Timeout of \d+ms exceeded/, missing: MISSING },
};
