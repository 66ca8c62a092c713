// Runs a program for a shim, keeps its output beside the journal, and shows the user what `show` prints.
const { spawn } = require("node:child_process");
const { copyFileSync, existsSync, openSync, statSync, writeSync } = require("node:fs");
const { resolve } = require("node:path");
const { createInterface } = require("node:readline");
const probe = require("./probe.cjs");

const ARGS = process.argv.slice(2);

function passExitCode(child) {
  child.on("close", (code) => (process.exitCode = code === null ? 1 : code));
  return child;
}

exports.unwatched = (program, args) => passExitCode(spawn(program, args, { stdio: "inherit" }));

/** The value of an option that the program was given. */
function given(option) {
  const at = ARGS.findIndex((word) => word === option || word.startsWith(`${option}=`));
  return at < 0 ? undefined : ARGS[at].slice(option.length + 1) || ARGS[at + 1];
}
exports.given = given;

exports.inserted = (at, options) => [...ARGS.slice(0, at), ...options, ...ARGS.slice(at)];

/** The `command` for a runner whose report has one option. A report of the project's own is read instead of ours. */
exports.byOption =
  (option, ask, folder = ".") =>
  (report) =>
    given(option) ? { args: ARGS, reports: () => [resolve(folder, given(option))] } : { args: ask(report) };

/**
 * For a runner that writes JUnit XML on request. `command` gives the arguments, and where the report will then be.
 * One that `startsRunners` leaves us in the environment, and is never started again without the test command.
 */
exports.reporting = (runner, program, command, { startsRunners = false } = {}) => {
  if (ARGS.some((word) => /^(--help|-h|--version|--no-run|-N|--show-only.*)$/.test(word)))
    return exports.unwatched(program, ARGS);
  const journal = startsRunners ? probe.open(runner) : probe.claim(runner);
  if (!startsRunners) journal.launch([program, ...ARGS]);
  const ours = `${journal.path}.xml`;
  const { args, reports = () => [] } = command(ours);
  const started = Date.now();
  exports.unwatched(program, args).on("close", () => {
    const theirs = reports().find((file) => existsSync(file) && statSync(file).mtimeMs >= started);
    if (theirs) copyFileSync(theirs, ours);
  });
};

/** For a runner whose output is its report. `called` is the program that the shim stands for. */
exports.watched = (runner, called, [program, ...args], show) => {
  const journal = probe.claim(runner);
  journal.launch([called, ...ARGS]);
  const output = openSync(`${journal.path}.out`, "a");
  const child = passExitCode(spawn(program, args, { stdio: ["inherit", "pipe", "inherit"] }));
  // A reader that leaves early, as head does, must not cost us the rest of the report.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  createInterface({ input: child.stdout }).on("line", (line) => {
    writeSync(output, `${line.slice(0, 65536)}\n`);
    show(line);
  });
};
