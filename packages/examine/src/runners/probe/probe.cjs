// What the scripts injected into Node share. It must load on whatever Node the project uses.
const { openSync, readFileSync, writeSync } = require("node:fs");
const Module = require("node:module");
const { delimiter, dirname, join } = require("node:path");

/** All of this run's probes and journals are in here. */
const FOLDER = dirname(__dirname);
const ADDED = readFileSync(join(FOLDER, "added.txt"), "utf8").split("\n");
const MESSAGE_LENGTH = 2000;
const stringify = JSON.stringify;
// Taken before the runner can change them.
const START = { cwd: process.cwd(), env: { ...process.env } };
const ARGV = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
let journal;

exports.FOLDER = FOLDER;

/** Starts this process's journal, once. The exit code is taken last, as runners set it in their own exit listeners. */
exports.open = (runner) => {
  if (journal) return journal;
  const path = join(FOLDER, "journals", `${runner}@${Date.now()}-${process.pid}`);
  const file = openSync(`${path}.jsonl`, "a");
  const record = (event) => writeSync(file, `${stringify(event)}\n`);
  const { emit, reallyExit } = process;
  process.emit = function (...args) {
    const [name, code] = args;
    const result = emit.apply(this, args);
    if (name === "exit") record({ type: "exit", code: Number(process.exitCode || code || 0) });
    return result;
  };
  process.reallyExit = function (code) {
    record({ type: "exit", code: Number(code || 0) });
    return reallyExit.call(this, code);
  };
  journal = {
    path,
    running: (running) => record({ type: "state", running }),
    /** How to start this runner again. By default, as this process was. */
    launch: (argv = ARGV) => record({ type: "launch", argv, ...START }),
    /** `more` may say `retried` and the `kind` of a failure, and name the `project` where a runner has several. */
    test: (file, titles, outcome, error, more) =>
      record({ type: "test", file, titles, outcome, message: describe(error), ...more }),
    failure: (file, error) => record({ type: "failure", file, message: describe(error) || "failed" }),
  };
  return journal;
};

/** As open, and takes us out of the environment: a runner that the tests start is not the project's suite. */
exports.claim = (runner) => {
  const withoutOurs = (list) =>
    list
      .split(delimiter)
      .filter((entry) => !entry.startsWith(FOLDER))
      .join(delimiter);
  for (const line of ADDED) {
    const [name, words] = line.split(/ (.*)/);
    change(name, words ? (options) => options.replace(words, "").trim() : withoutOurs);
  }
  return exports.open(runner);
};

/** Whether some probe already speaks for this process. */
exports.isOpen = () => journal !== undefined;

/** Whether this process is one of those programs, about to run tests. */
exports.isProgram = (pattern) =>
  pattern.test((process.argv[1] || "").replace(/\\/g, "/")) &&
  !process.argv.some((word) => /^--(version|help|list\w*|showConfig|clearCache|init)$/.test(word));

/** Puts code `before` or `after` the source of each ES module that matches `url` and has `sign` in it, from now on. */
exports.editModule = (edit) => {
  const hooks = require.resolve("./module-hooks.mjs");
  if (parseInt(process.versions.node, 10) >= 25) {
    require(hooks).initialize(edit);
    Module.registerHooks({ load: require(hooks).loadSync });
  } else if (Module.register) Module.register(require("node:url").pathToFileURL(hooks), { data: edit });
};

/** Shows a listener each module that is required by a matching name. What it returns replaces the module. */
exports.onRequire = (pattern, listener) => {
  const load = Module._load;
  Module._load = function (...args) {
    const loaded = load.apply(this, args);
    return (pattern.test(args[0]) && loaded && listener(loaded)) || loaded;
  };
};

function change(name, edit) {
  const value = edit(process.env[name] || "");
  if (value) process.env[name] = value;
  else delete process.env[name];
}

function describe(error) {
  if (!error) return undefined;
  const text = typeof error === "string" ? error : error.message || require("node:util").inspect(error);
  return String(text).slice(0, MESSAGE_LENGTH);
}
