// Asks ctest for JUnit XML. Its tests are often whole runners, which stay ours to read. It builds nothing, so only the
// test command can start it again.
const { byOption, given, inserted, reporting } = require("../../probe/relay.cjs");

const ask = (report) => inserted(0, ["--output-junit", report]);
reporting("ctest", "ctest", byOption("--output-junit", ask, given("--test-dir")), { startsRunners: true });
