import type { Plugin } from "esbuild";

/** To esbuild, a file under this suffix is another module. `directImports` hands it on to the file's own imports. */
const OWN_COPY = "?hook";

/**
 * Gives the hook its own copy of all that it imports statically, so that its frequent path is one file rather than a
 * dozen shared chunks. What it imports dynamically stays shared, so no identity or `instanceof` may cross that border.
 */
export const hookInOnePiece: Plugin = {
  name: "hook-in-one-piece",
  setup(build) {
    build.onResolve({ filter: /\.ts$/ }, async ({ path, importer, kind, resolveDir, pluginData }) => {
      const isHooks = pluginData === OWN_COPY || importer.endsWith("grimoire-hook.ts");
      if (!isHooks || kind !== "import-statement") return undefined;
      return { ...(await build.resolve(path, { kind, resolveDir })), suffix: OWN_COPY };
    });
  },
};
