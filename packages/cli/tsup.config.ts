import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/grimoire.ts", "src/grimoire-hook.ts"],
  splitting: true,
  format: "cjs",
  target: "node20",
  noExternal: [/.*/],
  clean: true,
  silent: true,
});
