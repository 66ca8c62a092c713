// Adds a reporter to the configuration once Jest has read it: `--reporters` would displace the project's own.
const probe = require("../../probe/probe.cjs");

if (probe.isProgram(/\/jest(\.js)?$/)) probe.open("jest");

probe.onRequire(/^jest-config$/, (config) => {
  async function readConfigs(...args) {
    const journal = probe.claim("jest");
    const read = await config.readConfigs(...args);
    journal.launch();
    journal.running(false);
    const reporters = [
      ...(read.globalConfig.reporters || [["default", {}]]),
      [require.resolve("./reporter.cjs"), { projects: read.configs.map(({ id, name }) => id || name) }],
    ];
    return { ...read, globalConfig: Object.freeze({ ...read.globalConfig, reporters }) };
  }
  return Object.create(config, { readConfigs: { value: readConfigs, enumerable: true } });
});
