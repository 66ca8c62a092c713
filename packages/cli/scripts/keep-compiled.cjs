// Preloaded by code-cache.mjs. When the process ends, it stores what V8 compiled of each chunk that src/launcher.ts loaded.
const { mkdirSync, writeFileSync } = require("node:fs");
const { basename, dirname, join } = require("node:path");
const vm = require("node:vm");

const DIST = join(__dirname, "../dist");
const CODE_CACHE = join(DIST, "code-cache", `${process.version}-${process.platform}-${process.arch}`);
const scripts = new Map();

vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    if (dirname(options?.filename ?? "") === DIST) scripts.set(basename(options.filename), this);
  }
};

process.on("exit", () => {
  mkdirSync(CODE_CACHE, { recursive: true });
  for (const [name, script] of scripts) writeFileSync(join(CODE_CACHE, `${name}.v8`), script.createCachedData());
});
