// Asks nextest for JUnit XML, as a tool. The project's own setting wins over a tool's, and is then read instead.
const { existsSync, readdirSync, writeFileSync } = require("node:fs");
const { given, inserted, reporting } = require("../../probe/relay.cjs");

const store = `target/nextest/${given("--profile") || given("-P") || process.env.NEXTEST_PROFILE || "default"}`;
const stored = () => (existsSync(store) ? readdirSync(store).map((name) => `${store}/${name}`) : []);

reporting("nextest", "cargo", (report) => {
  writeFileSync(`${report}.toml`, `[profile.default.junit]\npath = ${JSON.stringify(report)}\n`);
  return {
    args: inserted(process.argv.slice(2).indexOf("nextest") + 2, [`--tool-config-file=grimoire:${report}.toml`]),
    reports: () => stored().filter((file) => file.endsWith(".xml")),
  };
});
