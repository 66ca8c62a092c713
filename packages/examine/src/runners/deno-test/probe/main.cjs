// Asks Deno for JUnit XML beside its usual output.
const { byOption, inserted, reporting } = require("../../probe/relay.cjs");

const ask = (report) => inserted(1, [`--junit-path=${report}`]);
reporting("deno-test", "deno", byOption("--junit-path", ask));
