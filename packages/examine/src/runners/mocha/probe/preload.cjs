// Mocha takes one reporter, which stays the project's: we listen to the runner that feeds it.
const probe = require("../../probe/probe.cjs");

// Not claimed yet: given a Node option, this process only starts the real one.
if (probe.isProgram(/\/_?mocha(\.c?js)?$/)) probe.open("mocha");

let listening = false;
probe.onRequire(/mocha(\.c?js)?$/, (Mocha) => {
  if (listening || typeof Mocha !== "function" || !Mocha.Runner || !Mocha.prototype.run) return;
  listening = true;

  const { run } = Mocha.prototype;
  let journal;
  Mocha.prototype.run = function (...args) {
    // A second run while ours is going was started by a test.
    if (journal) return run.apply(this, args);
    journal = probe.claim("mocha");
    journal.launch();
    journal.running(true);
    const Reporter = this._reporter;
    this._reporter = new Proxy(Reporter, {
      construct(_, [runner, ...rest]) {
        listen(runner, journal);
        if (process.env.GRIMOIRE_REPLAY && runner.hookUp) require("./replay.cjs")(runner);
        runner.once("end", () => (journal = undefined));
        return new Reporter(runner, ...rest);
      },
    });
    try {
      return run.apply(this, args);
    } finally {
      this._reporter = Reporter;
    }
  };
});

function listen(runner, journal) {
  runner.on("pass", (test) =>
    journal.test(test.file, test.titlePath(), "passed", undefined, { retried: test.currentRetry() > 0 }),
  );
  runner.on("pending", (test) => journal.test(test.file, test.titlePath(), "skipped"));
  runner.on("fail", (test, error) => {
    if (test.type === "test") journal.test(test.file, test.titlePath(), "failed", error);
    else journal.failure(test.file, `${test.title}: ${error.message}`);
  });
  runner.on("end", () => journal.running(false));
}
