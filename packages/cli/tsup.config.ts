import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { transform } from "esbuild";
import { build, defineConfig, type Options } from "tsup";
import { shipSchemas, shipWebAssembly } from "../../scripts/assets.ts";
import { notices } from "../../scripts/notices.ts";
import { directImports } from "./scripts/direct-imports.ts";
import { hookInOnePiece } from "./scripts/hook-in-one-piece.ts";

const EXECUTABLES = ["grimoire", "grimoire-hook"];
const OWN_URL = 'require("node:url").pathToFileURL(__filename).href';
const shared = { target: "node20", silent: true, outExtension: () => ({ js: ".cjs" }) } satisfies Options;

// The hooks' frequent path never needs the YAML library. As an entry it gets a chunk of its own, and its ESM build can be left unloaded.
const YAML = join(
  createRequire(resolve("../standard/package.json")).resolve("yaml/package.json"),
  "../browser/index.js",
);

/** esbuild splits only ESM, and CommonJS starts sooner. tsup's own conversion would turn each `?.` into a call. */
const commonJs: NonNullable<Options["plugins"]>[number] = {
  name: "common-js",
  async renderChunk(source, { path }) {
    if (!path.endsWith(".cjs")) return;
    // Names are kept, so that a stack trace can be read.
    const { code } = await transform(source.replace(/^#!.*/, "").replaceAll("import.meta.url", OWN_URL), {
      sourcefile: path,
      format: "cjs",
      target: shared.target,
      supported: { "dynamic-import": false },
      // The second statement changes nothing. publint tells CommonJS by it, and `lineLimit` may split the real one.
      banner: '"use strict"; module.exports = exports;',
      minifyWhitespace: true,
      lineLimit: 200,
      legalComments: "none",
      logOverride: { "empty-import-meta": "error" },
    });
    return { code };
  },
};

function digestOf(outDir: string): string {
  const hash = createHash("sha256");
  for (const name of readdirSync(outDir).sort())
    if (name.endsWith(".cjs")) hash.update(readFileSync(join(outDir, name)));
  return hash.digest("hex").slice(0, 12);
}

export default defineConfig(({ outDir = "dist" }) => ({
  ...shared,
  entry: {
    ...Object.fromEntries(EXECUTABLES.map((name) => [`${name}.main`, `src/${name}.ts`])),
    action: "src/action/main.ts",
    yaml: YAML,
    "pdf-worker": "../untrusted/src/formats/pdf-worker.cjs",
  },
  esbuildOptions(options) {
    options.alias = { yaml: YAML };
  },
  format: "esm",
  noExternal: [/.*/],
  clean: true,
  esbuildPlugins: [directImports, hookInOnePiece, notices],
  plugins: [commonJs],
  async onSuccess() {
    const entry = Object.fromEntries(EXECUTABLES.map((name) => [name, "src/launcher.ts"]));
    await build({ ...shared, config: false, entry, format: "cjs", outDir, define: { BUILD: `"${digestOf(outDir)}"` } });
    shipSchemas(outDir);
    shipWebAssembly(outDir);
  },
}));
