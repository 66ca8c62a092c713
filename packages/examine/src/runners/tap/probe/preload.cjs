// Keeps what a Node program prints once that starts as TAP does, since a pipe may hide it from the gate.
const { openSync, writeSync } = require("node:fs");
const { Writable } = require("node:stream");
const probe = require("../../probe/probe.cjs");

// Other installed programs, such as node-tap's or a task runner, only repeat what their children say.
const mayBeSuite = !probe.isProgram(/\/node_modules\//) || probe.isProgram(/\/tape$/);
const hasChildren = () => process.getActiveResourcesInfo?.().includes("ProcessWrap");

if (!probe.isOpen() && mayBeSuite) {
  const { write } = Writable.prototype;
  let copy;
  // Not on process.stdout itself: asking for that makes a pipe non-blocking, for the program's children too.
  Writable.prototype.write = function (...args) {
    if (this.fd === 1) {
      if (copy === undefined && !probe.isOpen() && /^TAP version \d/.test(args[0]) && !hasChildren()) copy = start();
      if (copy !== undefined) writeSync(copy, args[0]);
    }
    return write.apply(this, args);
  };
  require("node:stream").Duplex.prototype.write = Writable.prototype.write;
}

function start() {
  const journal = probe.claim("tap");
  journal.launch();
  return openSync(`${journal.path}.out`, "a");
}
