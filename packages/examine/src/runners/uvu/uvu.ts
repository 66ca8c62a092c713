import { isAbsolute, posix } from "node:path";
import { runsProgram, takesValue } from "../arguments.ts";
import { ON_NODE } from "../javascript.ts";
import type { Runner } from "../runner.ts";

export const uvu: Runner = {
  ...ON_NODE,
  name: "uvu",
  isStartedBy: ({ program }) => program === "uvu",
  // Its program takes a folder and a pattern, and stops at the first file that does not load.
  select(launch, { files }) {
    const { argv } = launch;
    if (!runsProgram(launch, /[\\/]uvu(?:[\\/]bin\.js)?$/)) return [argv];
    const options = argv.filter(
      (word, at) => at === 0 || isAbsolute(word) || word.startsWith("-") || takesValue(argv[at - 1]),
    );
    return files.map((file) => [...options, posix.dirname(file), `^${posix.basename(file).replace(/\W/g, ".")}$`]);
  },
};
