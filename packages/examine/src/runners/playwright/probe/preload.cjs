// Playwright adds the reporter that this variable names to the project's own.
const probe = require("../../probe/probe.cjs");

if (probe.isProgram(/\/(playwright|(playwright|@playwright\/[\w-]+)\/cli\.js)$/) && process.argv[2] === "test") {
  probe.claim("playwright").launch();
  process.env.PW_TEST_REPORTER = require.resolve("./reporter.cjs");
}
