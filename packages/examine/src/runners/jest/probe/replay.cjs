// Stands in for Jest's `testRunner`. To run a test again, it puts it into its suite once more while that is being run.
const replay = require("../../probe/replay.cjs");

module.exports = (globalConfig, config, environment, runtime, file, ...rest) => {
  const handle = environment.handleTestEvent?.bind(environment);
  let open;
  replay.install(environment.global);

  const titlesOf = ({ name, parent }) => (parent ? [...titlesOf(parent), name] : []);
  const snapshots = () => environment.global[Symbol.for("$$jest-matchers-object")].state.snapshotState;

  function start(test) {
    if (open?.test === test || test.concurrent || test.failing) return;
    const { timeout, parent } = test;
    const counters = new Map(snapshots()._counters);
    open = { test, timeout, counters, at: parent.children.indexOf(test), again: replay.begin(file, titlesOf(test)) };
  }

  function finish(test) {
    open.errors ??= test.errors;
    if (open.again(test.errors.length === 0)) {
      Object.assign(test, { errors: [], timeout: replay.limitMs(), seenDone: false });
      snapshots()._counters = new Map(open.counters);
      test.parent.children.splice(open.at, 0, test);
    } else {
      Object.assign(test, { errors: open.errors, timeout: open.timeout, invocations: 1 });
      open = undefined;
    }
  }

  environment.handleTestEvent = async (event, state) => {
    await handle?.(event, state);
    const { name, test, describeBlock } = event;
    if (name === "test_start") start(test);
    else if (name === "test_done" && open?.test === test) finish(test);
    else if (name === "test_skip" || name === "test_todo") replay.end();
    else if (name === "run_describe_finish") describeBlock.children = [...new Set(describeBlock.children)];
  };

  const loaded = require(config.testEnvironmentOptions.grimoireRunner);
  return (loaded.default || loaded)(globalConfig, config, environment, runtime, file, ...rest);
};
