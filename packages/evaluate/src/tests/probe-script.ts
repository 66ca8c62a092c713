import { MESSAGE_LENGTH } from "./runner.ts";

/** `probe.cjs`: what the scripts injected into Node share. It must load on whatever Node the project uses. */
export const PROBE_SCRIPT = String.raw`
const { openSync, writeSync } = require("fs");
const Module = require("module");
const { delimiter, join } = require("path");

const PRELOAD_OPTION = "--require " + JSON.stringify(join(__dirname, "preload.cjs"));
const stringify = JSON.stringify;
let journal;

/** Starts this process's journal, once. The exit code is taken last, as runners set it in their own exit listeners. */
exports.open = (runner) => {
  if (journal) return journal;
  const path = join(__dirname, "journals", runner + "@" + Date.now() + "-" + process.pid);
  const file = openSync(path + ".jsonl", "a");
  const record = (event) => writeSync(file, stringify(event) + "\n");
  const { emit, reallyExit } = process;
  process.emit = function (name, code) {
    const result = emit.apply(this, arguments);
    if (name === "exit") record({ type: "exit", code: Number(process.exitCode || code || 0) });
    return result;
  };
  process.reallyExit = function (code) {
    record({ type: "exit", code: Number(code || 0) });
    return reallyExit.apply(this, arguments);
  };
  journal = {
    path,
    running: (running) => record({ type: "state", running }),
    test: (file, titles, outcome, error) => record({ type: "test", file, titles, outcome, message: describe(error) }),
    failure: (file, error) => record({ type: "failure", file, message: describe(error) || "failed" }),
  };
  return journal;
};

/** As open, and takes us out of the environment: a runner that the tests start is not the project's suite. */
exports.claim = (runner) => {
  const withoutOurs = (list) => list.split(delimiter).filter((entry) => !entry.startsWith(__dirname)).join(delimiter);
  change("PATH", withoutOurs);
  change("PYTHONPATH", withoutOurs);
  change("NODE_OPTIONS", (options) => options.replace(PRELOAD_OPTION, "").trim());
  return exports.open(runner);
};

/** Shows a listener each module that is required by a matching name. What it returns replaces the module. */
exports.onRequire = (pattern, listener) => {
  const load = Module._load;
  Module._load = function (request) {
    const loaded = load.apply(this, arguments);
    return (pattern.test(request) && loaded && listener(loaded)) || loaded;
  };
};

function change(name, edit) {
  const value = edit(process.env[name] || "");
  if (value) process.env[name] = value;
  else delete process.env[name];
}

function describe(error) {
  if (!error) return undefined;
  const text = typeof error === "string" ? error : error.message || require("util").inspect(error);
  return String(text).slice(0, ${MESSAGE_LENGTH});
}
`;

/** `relay.cjs`: runs a program for a shim, keeps its output beside the journal, and shows the user what `show` prints. */
export const RELAY_SCRIPT = String.raw`
const { spawn } = require("child_process");
const { openSync, writeSync } = require("fs");
const { createInterface } = require("readline");
const probe = require("./probe.cjs");

function passExitCode(child) {
  child.on("close", (code) => (process.exitCode = code === null ? 1 : code));
  return child;
}

exports.unwatched = (program, args) => passExitCode(spawn(program, args, { stdio: "inherit" }));

exports.watched = (runner, program, args, show) => {
  const output = openSync(probe.claim(runner).path + ".out", "a");
  const child = passExitCode(spawn(program, args, { stdio: ["inherit", "pipe", "inherit"] }));
  // A reader that leaves early, as head does, must not cost us the rest of the report.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  createInterface({ input: child.stdout }).on("line", (line) => {
    writeSync(output, line.slice(0, 65536) + "\n");
    show(line);
  });
};
`;
