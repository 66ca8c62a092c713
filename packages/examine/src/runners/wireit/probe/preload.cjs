// Wireit skips a script whose inputs have the fingerprint of its last run, and has no switch for that. Here it finds none.
const files = require("node:fs").promises;
const probe = require("../../probe/probe.cjs");

if (probe.isProgram(/\/wireit(\.js)?$/)) {
  const { readFile } = files;
  const isFingerprint = (path) => /[\\/]\.wireit[\\/]\w+[\\/]fingerprint$/.test(String(path));
  files.readFile = (path, ...rest) => readFile(isFingerprint(path) ? `${path}.absent` : path, ...rest);
  require("node:module").syncBuiltinESMExports();
}
