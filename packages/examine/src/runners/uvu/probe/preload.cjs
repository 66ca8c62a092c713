// uvu has no reporters, and prints no name of a test that passes. We wrap the function that makes its suites.
const { existsSync, readFileSync, realpathSync, statSync } = require("node:fs");
const { createRequire } = require("node:module");
const probe = require("../../probe/probe.cjs");

const [, script = ""] = process.argv;
const isOwnScript = existsSync(script) && statSync(script).isFile() && !script.includes("node_modules");

if (
  probe.isProgram(/\/uvu(\/bin\.js)?$/) ||
  (isOwnScript && /(from|require\() ?["']uvu["']/.test(readFileSync(script, "utf8")))
) {
  const journal = probe.claim("uvu");
  journal.launch();
  globalThis[Symbol.for("grimoire.uvu")] = (setup) => (context, name) => observed(journal, setup(context, name), name);
  probe.editModule({
    url: /\/uvu\/dist\/index\.mjs$/,
    sign: /^function setup\(/m,
    before: 'setup = globalThis[Symbol.for("grimoire.uvu")](setup);',
  });

  let isWrapped = false;
  probe.onRequire(/^uvu$/, (uvu) => {
    const { suite, test } = uvu;
    if (isWrapped || typeof suite !== "function") return;
    isWrapped = true;
    uvu.suite = (name, context) => observed(journal, suite(name, context), name);
    uvu.test = observed(journal, test);
  });
  // A loader such as esm requires modules its own way, and shares only the cache.
  probe.onRequire(/^uvu\/run$/, () => void createRequire(realpathSync(script))("uvu"));
}

function observed(journal, suite, name) {
  journal.running(false);
  const titlesOf = (title) => (name ? [name, title] : [title]);
  const recording = (add) => (title, handler) => {
    const file = callerFile();
    add(title, async (state) => {
      journal.running(true);
      try {
        await handler(state);
        journal.test(file, titlesOf(title), "passed");
      } catch (error) {
        journal.test(file, titlesOf(title), "failed", error);
        throw error;
      } finally {
        journal.running(false);
      }
    });
  };
  function skip(title, handler) {
    journal.test(callerFile(), titlesOf(title), "skipped");
    suite.skip(title, handler);
  }
  return Object.assign(recording(suite), suite, { only: recording(suite.only), skip });
}

/** The outermost file on the stack that is the project's own: a helper may declare tests for the file that calls it. */
function callerFile() {
  const { prepareStackTrace } = Error;
  Error.prepareStackTrace = (_, calls) => calls.map((call) => call.getFileName() || "node:");
  const files = new Error().stack;
  Error.prepareStackTrace = prepareStackTrace;
  return files.filter((file) => !file.startsWith(probe.FOLDER) && !/^node:|node_modules/.test(file)).pop();
}
