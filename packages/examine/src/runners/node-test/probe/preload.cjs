// Listens to the event stream that feeds node:test's reporters, in the process of each test file. A `--test-reporter`
// of our own would displace the default one, and Node refuses it beside a reporter that has no destination.
const { existsSync, writeFileSync } = require("node:fs");
const { join, resolve } = require("node:path");
const { Readable } = require("node:stream");
const probe = require("../../probe/probe.cjs");

// A process that calls run() hears its files' events itself, and they must not be counted twice.
const listenerMark = (pid) => join(__dirname, `listener-${pid}`);

const options = process.execArgv.join(" ");
if (process.env.NODE_TEST_CONTEXT) {
  probe.claim("node-test").running(false);
  if (process.env.GRIMOIRE_REPLAY) require("./replay.cjs");
  if (!existsSync(listenerMark(process.ppid))) listen();
} else if (process.execArgv.includes("--test") && !/test-isolation[= ]none/.test(options)) {
  probe.open("node-test").running(false);
} else listen();

function listen() {
  const inherited = Object.getPrototypeOf(Readable.prototype);
  const titles = [];
  let events, journal, thrown;

  // A file that does not load never starts the stream.
  if (process.env.NODE_TEST_CONTEXT) {
    process.on("uncaughtExceptionMonitor", (error) => (thrown = error));
    process.on("exit", (code) => {
      if (code && !events) probe.claim("node-test").failure(process.argv[1], thrown || `It exited with code ${code}.`);
    });
  }

  function emit(...args) {
    const [type, data] = args;
    if (!events && /^test:(enqueue|start)$/.test(String(type)) && this.constructor.name === "TestsStream") {
      events = this;
      journal = probe.claim("node-test");
      journal.running(true);
      // Node 24 repeats NODE_OPTIONS here, and our own script is gone by the time that the line is used again.
      const given = process.execArgv.filter((option) => !option.includes(probe.FOLDER));
      if (process.env.NODE_TEST_CONTEXT) journal.launch([process.execPath, ...given, "--test"]);
      else {
        journal.launch();
        writeFileSync(listenerMark(process.pid), "");
      }
    }
    // From Node 22, a test that a filter leaves out is announced on a stream that nobody reads, and that may come first.
    const isUnread = events !== undefined && events.readableFlowing === null;
    if (isUnread && /^test:(start|plan)$/.test(String(type)) && this.constructor === events.constructor) events = this;
    if (this === events) hear(type, data);
    return inherited.emit.apply(this, args);
  }
  Object.defineProperty(Readable.prototype, "emit", { value: emit, writable: true, configurable: true });

  function hear(type, data) {
    if (type === "test:start") titles.splice(data.nesting, Infinity, data.name);
    if (type === "test:plan" && data.nesting === 0) journal.running(false);
    if (type !== "test:pass" && type !== "test:fail") return;

    const { error, type: form } = data.details || {};
    const cause = error && (error.cause || error);
    const excused = [data.skip, data.todo, data.expectFailure].some(
      (reason) => reason !== undefined && reason !== false,
    );
    const failed = type === "test:fail" && (!excused || Boolean(data.expectFailure));
    // Node reports a file as a test of that name when it holds none, or fails outside them.
    const isFile = data.nesting === 0 && (data.file ? resolve(data.name) === data.file : existsSync(data.name));
    if (form === "suite" || isFile) {
      if (failed && error.failureType !== "subtestsFailed") journal.failure(data.file, cause);
    } else {
      const outcome = failed ? "failed" : excused ? "skipped" : "passed";
      journal.test(data.file, titles.slice(0, data.nesting).concat(data.name), outcome, cause, { kind: kindOf(error) });
    }
  }
}

function kindOf({ failureType, message } = {}) {
  if (failureType === "testTimeoutFailure") return "hung";
  return failureType === "hookFailed" && /running before/.test(message) ? "setup" : undefined;
}
