import { byPaths } from "../arguments.ts";
import { configurationOf, MISSING, ON_NODE } from "../javascript.ts";
import type { Runner } from "../runner.ts";

export const vitest: Runner = {
  ...ON_NODE,
  name: "vitest",
  isStartedBy: ({ program }) => program === "vitest",
  settings: configurationOf("vitest"),
  select: byPaths(),
  signs: { hung: /^(?:Test|Hook) timed out in \d/, missing: MISSING },
};
