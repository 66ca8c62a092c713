import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { byPaths } from "../arguments.ts";
import { MISSING, SCRIPT } from "../javascript.ts";
import type { Runner } from "../runner.ts";

export const bunTest: Runner = {
  name: "bun test",
  isStartedBy: ({ program, args }) => program === "bun" && args[0] === "test",
  files: SCRIPT,
  settings: /(?:^|\/)bunfig\.toml$/,
  shims: ["bun"],
  // A package script finds the project's own Bun before any shim.
  watch: ({ root, journal }) =>
    existsSync(join(root, "node_modules/.bin/bun"))
      ? { options: { BUN_OPTIONS: `--reporter=junit --reporter-outfile=${journal}unshimmed.xml` } }
      : {},
  select: byPaths("test"),
  // Its suites are the file, then each `describe`. It reports an expected failure as a pass, so the file must tell.
  readCase({ suites: [file = "", ...groups], attributes: { name = "", line }, result }, { path, read }) {
    const declared = result.outcome === "passed" ? read(file).split("\n", Number(line)).at(-1) : undefined;
    const outcome = /\.failing\b/.test(declared ?? "") ? "skipped" : result.outcome;
    return { file: resolve(path, file), titles: [...groups, name], outcome };
  },
  signs: { missing: MISSING },
};
