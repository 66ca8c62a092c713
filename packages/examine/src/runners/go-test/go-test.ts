import { posix } from "node:path";
import { batchesOf, followedBy } from "../arguments.ts";
import type { Runner } from "../runner.ts";
import type { TestId } from "../test.ts";
import { readGoOutput } from "./output.ts";

const TEST_FILE = /_test\.go$/;

/** Its titles are the package, then the function with its subtests. */
const functionOf = ({ titles: [, path = ""] }: TestId): string => path.replace(/\/.*/s, "");

export const goTest: Runner = {
  name: "go test",
  isStartedBy: ({ program, args }) => program === "go" && args[0] === "test",
  files: /\.go$/,
  shims: ["go"],
  select({ argv }, { files, tests = [] }) {
    // Vetting a package costs as much as compiling it, and says nothing of its tests.
    const flags = argv
      .filter((word) => !/^\.(?:\/|$)|\/\.\.\.$|^-failfast$/.test(word))
      .flatMap((word, at) => (at === argv.indexOf("test") ? [word, "-vet=off"] : word));
    const commands = followedBy(flags, new Set(files.map((file) => `./${posix.dirname(file)}`)));
    const patterns = batchesOf(new Set(tests.map(functionOf))).map((names) => `^(${names.join("|")})$`);
    if (patterns.length === 0) return commands;
    return commands.flatMap((command) => patterns.map((pattern) => [...command, "-run", pattern]));
  },
  stopsAtCrash: true,
  readOutput: readGoOutput,
  signs: { missing: /no such file or directory|cannot find the (?:file|path)/ },
  declaration: (id) => ({ name: functionOf(id), files: TEST_FILE }),
};
