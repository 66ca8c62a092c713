// Asks Bun for JUnit XML beside its usual output.
const { byOption, inserted, reporting } = require("../../probe/relay.cjs");

const ask = (report) => inserted(1, ["--reporter=junit", `--reporter-outfile=${report}`]);
reporting("bun-test", "bun", byOption("--reporter-outfile", ask));
