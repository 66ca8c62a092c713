import { byEachPath } from "../arguments.ts";
import { configurationOf, MISSING, ON_NODE } from "../javascript.ts";
import type { Runner } from "../runner.ts";

export const playwright: Runner = {
  ...ON_NODE,
  name: "playwright",
  isStartedBy: ({ program, args }) => program === "playwright" && args[0] === "test",
  settings: configurationOf("playwright"),
  select: byEachPath("test"),
  signs: { hung: /^Test timeout of \d+ms exceeded/, missing: MISSING },
};
