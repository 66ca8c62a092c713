import type { Runner } from "../runner.ts";

/** Adds a reporter to the configuration once Jest has read it: `--reporters` would displace the project's own. */
const PRELOAD = `
const probe = require("./probe.cjs");

probe.onRequire(/^jest-config$/, (config) => {
  async function readConfigs(...args) {
    const journal = probe.claim("jest");
    const read = await config.readConfigs(...args);
    journal.running(false);
    const reporters = [...(read.globalConfig.reporters || [["default", {}]]), [require.resolve("./jest-reporter.cjs"), {}]];
    return { ...read, globalConfig: Object.freeze({ ...read.globalConfig, reporters }) };
  }
  return Object.create(config, { readConfigs: { value: readConfigs, enumerable: true } });
});
`;

const REPORTER = `
const journal = require("./probe.cjs").open("jest");

module.exports = class {
  onRunStart() {
    journal.running(true);
  }

  onTestResult(_, { testFilePath, testResults, testExecError, failureMessage }) {
    if (testExecError) journal.failure(testFilePath, testExecError.message || failureMessage);
    for (const { ancestorTitles, title, status, failureMessages } of testResults) {
      const outcome = status === "passed" || status === "failed" ? status : "skipped";
      journal.test(testFilePath, [...ancestorTitles, title], outcome, (failureMessages[0] || "").split("\\n    at ")[0]);
    }
  }

  onRunComplete() {
    journal.running(false);
  }

  getLastError() {}
};
`;

export const jest: Runner = {
  name: "jest",
  files: { "jest.cjs": PRELOAD, "jest-reporter.cjs": REPORTER },
  preload: "jest.cjs",
};
