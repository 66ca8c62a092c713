const { readFileSync } = require("node:fs");

const journal = require("../../probe/probe.cjs").open("jest");

module.exports = class {
  constructor(_, { projects }) {
    this.projects = projects;
  }

  onRunStart() {
    journal.running(true);
  }

  onTestResult({ context: { config } }, { testFilePath, testResults, testExecError, failureMessage }) {
    const project = config.displayName
      ? config.displayName.name
      : `${this.projects.indexOf(config.id || config.name) + 1}`;
    if (testExecError) journal.failure(testFilePath, testExecError.message || failureMessage);
    for (const { ancestorTitles, title, status, failing, failureMessages, invocations } of testResults) {
      const passed = status === "passed" && !(failing === undefined ? isMarkedFailing(testFilePath, title) : failing);
      const outcome = passed ? "passed" : status === "failed" ? status : "skipped";
      const [message] = (failureMessages[0] || "").split("\n    at ");
      journal.test(testFilePath, [...ancestorTitles, title], outcome, message, { retried: invocations > 1, project });
    }
  }

  onRunComplete() {
    journal.running(false);
  }

  getLastError() {}
};

let marked = { file: undefined, titles: [] };

/** Before version 30, Jest reports an expected failure as a plain pass, so the file itself must tell. */
function isMarkedFailing(file, title) {
  if (marked.file !== file) {
    const calls = readFileSync(file, "utf8").matchAll(/\.failing\(\s*(["'`])(.*?)\1/g);
    marked = { file, titles: Array.from(calls, (call) => call[2]) };
  }
  return marked.titles.includes(title);
}
