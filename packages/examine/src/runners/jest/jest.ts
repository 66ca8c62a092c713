import { followedBy, withoutPaths } from "../arguments.ts";
import { configurationOf, MISSING, ON_NODE } from "../javascript.ts";
import type { Runner } from "../runner.ts";

export const jest: Runner = {
  ...ON_NODE,
  name: "jest",
  isStartedBy: ({ program }) => program === "jest",
  settings: configurationOf("jest"),
  manifestKeys: ["jest", "jest-junit"],
  select(launch, selection) {
    const patterns = selection.files.map((file) => `${file.replace(/[^\w/-]/g, ".")}$`);
    // Its list options would swallow the patterns without a flag in between.
    return followedBy([...withoutPaths(launch, selection), "--passWithNoTests"], patterns);
  },
  signs: { hung: /Exceeded timeout of \d/, missing: MISSING },
};
