const journal = require("../../probe/probe.cjs").open("playwright");

const OUTCOMES = { expected: "passed", flaky: "passed", unexpected: "failed", skipped: "skipped" };

module.exports = class {
  constructor() {
    // A Playwright that a test starts is not the project's suite.
    delete process.env.PW_TEST_REPORTER;
  }

  printsToStdio() {
    return false;
  }

  onBegin(_, suite) {
    this.suite = suite;
    journal.running(true);
  }

  onError({ location, message, value }) {
    journal.failure(location?.file, message || value);
  }

  onEnd() {
    for (const project of this.suite?.suites ?? []) {
      for (const file of project.suites) for (const test of file.allTests()) record(test, file, project);
    }
    journal.running(false);
  }
};

function record(test, file, project) {
  const said = OUTCOMES[test.outcome()];
  const outcome = said === "passed" && test.expectedStatus !== "passed" ? "skipped" : said;
  // The path starts with the root, the project and the file.
  const titles = test.titlePath().slice(3);
  const more = { retried: test.outcome() === "flaky", project: project.title };
  journal.test(file.location.file, titles, outcome, test.results.at(-1)?.error, more);
}
