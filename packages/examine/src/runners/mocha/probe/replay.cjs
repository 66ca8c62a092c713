// Once a test's hooks are through, runs a copy of it again with the same hooks, out of the reporter's sight.
const replay = require("../../probe/replay.cjs");

module.exports = (runner) => {
  const { hookUp } = runner;
  let again;
  replay.install(globalThis);
  runner.on("test", (test) => (again = test.isPending() ? undefined : replay.begin(test.file, test.titlePath())));
  runner.on("end", replay.endSoon);
  runner.on("test end", (test) => test.isPassed() || replay.end());

  const passes = (runnable) =>
    new Promise((resolve) => {
      // Mocha gives an uncaught error to this one.
      runner.currentRunnable = runnable;
      runnable.on("error", () => resolve(false));
      runnable.run((error) => resolve(!error));
    }).finally(() => runnable.removeAllListeners("error"));

  async function runWithHooks(test) {
    const suites = [];
    for (let suite = test.parent; suite; suite = suite.parent) suites.push(suite);
    const copy = test.clone();
    copy.timeout(replay.limitMs());
    let passed = true;
    for (const runnable of [...suites.toReversed().flatMap((suite) => suite._beforeEach), copy]) {
      passed &&= await passes(runnable);
    }
    for (const hook of suites.flatMap((suite) => suite._afterEach)) passed = (await passes(hook)) && passed;
    return passed;
  }

  runner.hookUp = function (name, done) {
    const { test } = this;
    hookUp.call(this, name, async (...failure) => {
      if (name === "afterEach" && again) {
        for (let passed = !failure[0] && test.isPassed(); again(passed); ) passed = await runWithHooks(test);
      }
      process.nextTick(done, ...failure);
    });
  };
};
