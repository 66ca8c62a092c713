import { resolve } from "node:path";
import { byEachPath } from "../arguments.ts";
import { MISSING, SCRIPT } from "../javascript.ts";
import type { Runner } from "../runner.ts";

export const denoTest: Runner = {
  name: "deno test",
  isStartedBy: ({ program, args }) => program === "deno" && args[0] === "test",
  files: SCRIPT,
  shims: ["deno"],
  select: byEachPath("test"),
  // A step's name starts with those of the tests around it.
  readCase: ({ suites: [file = ""], attributes: { name = "" } }, { path }) => ({
    file: resolve(path, file),
    titles: name.split(" > "),
  }),
  signs: { missing: MISSING },
};
