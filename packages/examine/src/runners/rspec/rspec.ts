import { join } from "node:path";
import { shellWord } from "@grimoire/base";
import type { Runner } from "../runner.ts";

export const rspec: Runner = {
  name: "rspec",
  isStartedBy: ({ program }) => program === "rspec",
  files: /_spec\.rb$/,
  testFiles: /_spec\.rb$/,
  settings: /(?:^|\/)(?:\.rspec(?:-local)?|(?:spec|rails)_helper\.rb)$/,
  shims: ["rspec", "bundle"],
  // Its JUnit formatters give other titles, so that each test would count twice.
  watch: ({ own, hasJunit }) =>
    hasJunit ? {} : { options: { SPEC_OPTS: `--require ${shellWord(join(own, "listener.rb"), "linux")}` } },
  // It runs nothing if one of its files does not load.
  select: ({ argv }, { files }) => files.map((file) => [...argv, "--no-fail-fast", file]),
  signs: { missing: /\b(?:NameError|NoMethodError|LoadError|Errno::ENOENT)\b|to respond to/ },
};
