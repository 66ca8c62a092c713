// What the libraries need to work inside someone else's bundle.
import { dirname, relative, resolve } from "node:path";
import type { OutputFile, Plugin } from "esbuild";

/** Each package's `sideEffects` names it, so that no bundler drops it. */
const PRELUDE = "prelude.js";
const PRELUDE_TEXT = `// In a bundle that esbuild made as ESM, dependencies written in CommonJS look for a global require. Elsewhere this does nothing.
try {
  // Naming createRequire leaves that name free for the banner with which many builds mend this themselves.
  require("node:module").createRequire ?? createRequire;
} catch (error) {
  if (error.message.startsWith("Dynamic require")) globalThis.require = process.getBuiltinModule("node:module").createRequire(process.argv[1] ?? process.execPath);
}
`;
/** A CommonJS bundle has no import.meta. */
const OWN_URL = '(import.meta.url ?? process.getBuiltinModule("node:url").pathToFileURL(__filename).href)';

const ASKS_OWN_URL = /(?<=(?:createRequire\d*\(|new URL\("\.\/\w+\/", ))import\.meta\.url/g;

const fileOf = (path: string, text: string): OutputFile => ({ path, text, contents: Buffer.from(text), hash: "" });

export const bundlable: Plugin = {
  name: "bundlable",
  setup({ initialOptions, onEnd }) {
    const prelude = resolve(initialOptions.outdir ?? ".", PRELUDE);
    onEnd(({ outputFiles = [] }) => {
      for (const [index, { path, text }] of outputFiles.entries()) {
        if (!path.endsWith(".js")) continue;
        const way = relative(dirname(path), prelude).replaceAll("\\", "/");
        outputFiles[index] = fileOf(path, `import "./${way}";\n${text.replace(ASKS_OWN_URL, OWN_URL)}`);
      }
      outputFiles.push(fileOf(prelude, PRELUDE_TEXT));
    });
  },
};
