// Adds a reporter to the configuration once Jest has read it: `--reporters` would displace the project's own.
const probe = require("../../probe/probe.cjs");

if (probe.isProgram(/\/jest(\.js)?$/)) probe.open("jest");

const replaying = (config) => ({
  ...config,
  testRunner: require.resolve("./replay.cjs"),
  testEnvironmentOptions: { ...config.testEnvironmentOptions, grimoireRunner: config.testRunner },
});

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
    // A run that failed on a mutant may have left a server open.
    const forceExit = read.globalConfig.forceExit || Boolean(process.env.GRIMOIRE_REPLAY);
    const configs = process.env.GRIMOIRE_REPLAY ? read.configs.map(replaying) : read.configs;
    return { ...read, configs, globalConfig: Object.freeze({ ...read.globalConfig, reporters, forceExit }) };
  }
  return Object.create(config, { readConfigs: { value: readConfigs, enumerable: true } });
});
