import type { Runner } from "../runner.ts";

/**
 * Hears what Vitest tells its reporters. A `--reporter` of our own would displace those of the project's configuration,
 * so a module hook hands us the class instead. If a future version hides it, the run is unharmed and only uncounted.
 */
const PRELOAD = String.raw`
const Module = require("module");
const probe = require("./probe.cjs");

if (/[\\/]vitest(\.mjs)?$/.test(process.argv[1] || "") && Module.register) {
  const journal = probe.open("vitest");

  globalThis[Symbol.for("grimoire.vitest")] = ({ prototype }) => {
    probe.claim("vitest");
    const { report } = prototype;
    let ended = false;
    prototype.report = function (name, subject) {
      if (name === "onInit") journal.running(false);
      if (/^on(TestRunStart|PathsCollected)$/.test(name) && subject && subject.length > 0) journal.running(true);
      if (/^on(TestRunEnd|Finished)$/.test(name) && !ended) {
        ended = true;
        for (const file of this.state.getFiles()) record(file, file.filepath, []);
        if (!this.config.dangerouslyIgnoreUnhandledErrors) {
          for (const error of this.state.getUnhandledErrors()) journal.failure(undefined, error);
        }
        journal.running(false);
      }
      return report.apply(this, arguments);
    };
  };

  function record(task, file, titles) {
    const { state, errors = [] } = task.result || {};
    if (!task.tasks) return journal.test(file, titles, { pass: "passed", fail: "failed" }[state] || "skipped", errors[0]);
    if (state === "fail" && errors[0]) journal.failure(file, errors[0]);
    for (const child of task.tasks) record(child, file, titles.concat(child.name));
  }

  const hooks = require.resolve("./vitest-hooks.mjs");
  if (parseInt(process.versions.node) >= 25) Module.registerHooks({ load: require(hooks).loadSync });
  else Module.register(require("url").pathToFileURL(hooks));
}
`;

const HOOKS = String.raw`
function exposing(url, loaded) {
  const source = url.includes("/vitest/dist/") && loaded.source ? Buffer.from(loaded.source).toString() : "";
  if (!/^(class Vitest|(var|let|const) Vitest = class)\b/m.test(source)) return loaded;
  return { ...loaded, source: source + '\n;globalThis[Symbol.for("grimoire.vitest")]?.(Vitest);' };
}

export const load = async (url, context, next) => exposing(url, await next(url, context));
export const loadSync = (url, context, next) => exposing(url, next(url, context));
`;

export const vitest: Runner = {
  name: "vitest",
  files: { "vitest.cjs": PRELOAD, "vitest-hooks.mjs": HOOKS },
  preload: "vitest.cjs",
};
