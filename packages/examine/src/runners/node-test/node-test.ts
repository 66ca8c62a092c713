import { isOneOf } from "@grimoire/base";
import { followedBy, NEEDLESS } from "../arguments.ts";
import { ON_NODE } from "../javascript.ts";
import type { Runner } from "../runner.ts";

/** From version 21, Node reads each argument as a pattern. */
const withoutGlob = (file: string): string =>
  Number.parseInt(process.versions.node, 10) > 20 ? file.replace(/[[*?{(]/g, "[$&]") : file;

export const nodeTest: Runner = {
  ...ON_NODE,
  name: "node:test",
  isStartedBy: ({ program, args }) => isOneOf("node tsx", program) && args.includes("--test"),
  select({ argv }, { files }) {
    // A script that was run without --test chooses its own files.
    if (argv.at(-1) !== "--test") return [argv];
    const needed = argv.filter((word) => !NEEDLESS.test(word));
    return followedBy(needed, files.map(withoutGlob));
  },
};
