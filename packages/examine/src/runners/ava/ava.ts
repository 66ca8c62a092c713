import { byPaths } from "../arguments.ts";
import { configurationOf, MISSING, ON_NODE } from "../javascript.ts";
import type { Runner } from "../runner.ts";

export const ava: Runner = {
  ...ON_NODE,
  name: "ava",
  isStartedBy: ({ program }) => program === "ava",
  settings: configurationOf("ava"),
  manifestKeys: ["ava"],
  select: byPaths(),
  signs: { hung: /Test timeout exceeded/, missing: MISSING },
};
