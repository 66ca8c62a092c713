import { posix } from "node:path";
import { ON_PYTHON } from "../python.ts";
import type { Runner } from "../runner.ts";

export const unittest: Runner = {
  ...ON_PYTHON,
  name: "unittest",
  isStartedBy: ({ program }) => program === "unittest",
  // Only discovery can be narrowed, by its pattern: a file given by name would be imported from another folder.
  select({ argv }, { files }) {
    const start = argv.indexOf("unittest") + 1;
    const options = argv.slice(start).filter((word) => !/^(?:discover|-f|--failfast)$/.test(word));
    const discovers = start > 0 && (argv[start] === "discover" || options.every((word) => word.startsWith("-")));
    if (!discovers) return [argv];
    const patterns = new Set(files.map((file) => posix.basename(file)));
    return [...patterns].map((pattern) => [...argv.slice(0, start), "discover", ...options, "-p", pattern]);
  },
};
