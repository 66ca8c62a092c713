// Tries mutants in the process that has just run a test, by running that test again. Each runner's replay.cjs knows how.
const { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } = require("node:fs");

const FOLDER = process.env.GRIMOIRE_REPLAY;
const plan = JSON.parse(readFileSync(`${FOLDER}/replay.json`, "utf8"));
/** It says which mutant is on, and until when. The engine stops a run in which it stays longer. */
const SIGN = `${FOLDER}/log/${process.pid}-${require("node:worker_threads").threadId}.try`;
const LINGER_MS = 2000;
// Taken before a test can fake them.
const [{ now }, { setTimeout, clearTimeout }, { stringify }] = [Date, globalThis, JSON];

/** The run of a test that is under way, and the test that it belongs to. */
let attempt;
let open;
let hasFailed = false;
let leaving;

/** What the runtime in the instrumented files asks. */
exports.host = {
  isInTest: () => attempt !== undefined,
  on(mark) {
    attempt.reached.add(mark);
    if (++attempt.count > attempt.limit) throw new Error("This mutant does not end.");
    return mark === attempt.mutant;
  },
};

function* run(mutant, first) {
  const limits = first ? { limit: 1e5 + 50 * first.count, limitMs: 1000 + 10 * first.ms } : {};
  const own = { mutant, reached: new Set(), count: 0, ...limits };
  const started = now();
  if (mutant) writeFileSync(SIGN, `${mutant} ${started + 2 * own.limitMs}`);
  attempt = own;
  const passed = yield;
  attempt = undefined;
  hasFailed ||= !passed && first !== undefined;
  return { ...own, passed: passed && !(own.count > own.limit), ms: now() - started };
}

function* runsOf(test, said) {
  const first = yield* run();
  said.reached = [...first.reached];
  const isGraded = plan.graded.includes(test.titles.at(-1));
  const isAsked = first.passed && (!plan.only || plan.only.includes(test.titles.at(-1)));
  for (const mutant of isAsked ? plan.mutants : []) {
    const isWanted = isGraded && said.killed.length === 0 && plan.telling.includes(mutant);
    if (!first.reached.has(mutant) || (!isWanted && existsSync(`${FOLDER}/log/${mutant}.killed`))) continue;
    if (now() > plan.until) return;
    const { passed, reached } = yield* run(mutant, first);
    if (passed) {
      if (reached.has(mutant)) said.spared.push(mutant);
      continue;
    }
    // Without the mutant it must pass, and at first twice: a test that flips some state would pass every other time.
    for (let controls = said.killed.length > 0 ? 1 : 2; controls > 0; controls--) {
      if ((yield* run(undefined, first)).passed) continue;
      said.spoilt = mutant;
      return;
    }
    said.killed.push(mutant);
    writeFileSync(`${FOLDER}/log/${mutant}.killed`, "");
  }
}

/** Ends the open test, if there is one, with no more runs. */
exports.end = () => {
  if (!open) return;
  const { test, said } = open;
  if (attempt && !said.reached) said.reached = [...attempt.reached];
  else if (attempt) said.spoilt = attempt.mutant;
  open = attempt = undefined;
  if (said.reached.length > 0) appendFileSync(`${FOLDER}/log/replays.jsonl`, `${stringify({ ...test, ...said })}\n`);
  if (said.reached.length > 0) rmSync(SIGN, { force: true });
};

/** Call it before a test's hooks. Give its result whether each run passed, and run the test again while that says so. */
exports.begin = (file, titles) => {
  // A test that starts inside another, or beside it, takes its place.
  exports.end();
  clearTimeout(leaving);
  const own = { test: { file, titles }, said: { killed: [], spared: [] } };
  const runs = runsOf(own.test, own.said);
  open = own;
  runs.next();
  return (passed) => {
    if (open !== own) return false;
    if (!runs.next(passed).done) return true;
    exports.end();
    return false;
  };
};

/** For a run of a test that may wait for ever on a mutant. */
exports.limited = (running) => {
  if (!attempt?.limitMs) return running;
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error("This mutant does not end.")), attempt.limitMs);
  });
  return Promise.race([running, late]).finally(() => clearTimeout(timer));
};

/** A run that failed on a mutant may have left a server open. This ends the process if no other test starts soon. */
exports.endSoon = () => {
  clearTimeout(leaving);
  if (hasFailed) leaving = setTimeout(() => process.exit(), LINGER_MS).unref();
};

exports.limitMs = () => attempt?.limitMs;

/** Not enumerable, since a runner may look for globals that leak. */
exports.install = (global) =>
  Object.defineProperty(global, Symbol.for("grimoire.replay"), { value: exports.host, configurable: true });
