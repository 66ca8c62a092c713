import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Plugin, PluginBuild } from "esbuild";

const NAMED_IMPORT = /^import \{([^}]*)\} from "(@grimoire\/[^"]+)";/gm;
const RE_EXPORT = /^export (?:\*|\{([^}]*)\}) from "(\.[^"]+)";/gm;

/** An exported name, and the file that it comes from. */
type Origins = Map<string, string>;

/**
 * Points each import from a sibling package at the file that defines the name. esbuild splits by file, so through an
 * index it would make a hook that needs one function load all that any command needs.
 */
export const directImports: Plugin = {
  name: "direct-imports",
  setup(build) {
    const indexes = new Map<string, Promise<Origins>>();
    const originsOf = (specifier: string) => {
      const origins = indexes.get(specifier) ?? readIndex(build, specifier);
      indexes.set(specifier, origins);
      return origins;
    };

    build.onLoad({ filter: /[\\/]src[\\/].*\.ts$/ }, async ({ path, suffix }) => {
      let contents = await readFile(path, "utf8");
      for (const [statement, clause = "", specifier = ""] of [...contents.matchAll(NAMED_IMPORT)]) {
        const origins = await originsOf(specifier);
        const imports = valuesIn(clause).map(({ text, before }) => {
          return `import { ${text} } from ${JSON.stringify(origins.get(before) ?? specifier)};`;
        });
        contents = contents.replace(statement, () => imports.join(" ") + statement.replace(/[^\n]/g, ""));
      }
      return { contents, loader: "ts", pluginData: suffix };
    });
  },
};

async function readIndex(build: PluginBuild, specifier: string): Promise<Origins> {
  const { path } = await build.resolve(specifier, { kind: "import-statement", resolveDir: resolve("src") });
  const lines = [...(await readFile(path, "utf8")).matchAll(RE_EXPORT)].map(async ([, clause, from = ""]) => {
    const file = resolve(dirname(path), from);
    const names = clause === undefined ? await exportsOf(build, file) : unrenamed(clause);
    return names.map((name) => [name, file] as const);
  });
  return new Map((await Promise.all(lines)).flat());
}

async function exportsOf({ esbuild }: PluginBuild, file: string): Promise<string[]> {
  const { metafile } = await esbuild.build({ entryPoints: [file], format: "esm", write: false, metafile: true });
  return Object.values(metafile.outputs).flatMap(({ exports }) => exports);
}

const unrenamed = (clause: string) => valuesIn(clause).flatMap(({ text, before }) => (text === before ? text : []));

/** The entries of `{ a, b as c, type D }` that exist at run time, each with its name before any `as`. */
const valuesIn = (clause: string) =>
  clause
    .split(",")
    .map((text) => text.trim())
    .filter((text) => text && !text.startsWith("type "))
    .map((text) => ({ text, before: text.replace(/ as .*/, "") }));
