// node:test has no way to run a test again, so its function is replaced by one that does, with the hooks in between.
const { createHook } = require("node:async_hooks");
const replay = require("../../probe/replay.cjs");

replay.install(globalThis);
process.on("exit", replay.end);

// Each test is an async resource, which is the only way to get hold of its class.
const watcher = createHook({
  init(_id, type, _trigger, resource) {
    if (type !== "Test" || resource.constructor.name !== "Test") return;
    watcher.disable();
    const prototype = Object.getPrototypeOf(resource);
    const { run } = prototype;
    prototype.run = function (...args) {
      if (this.constructor === resource.constructor && this.parent && !this.skipped) repeat(this);
      return run.apply(this, args);
    };
  },
}).enable();

const titlesOf = ({ name, parent }) => (parent ? [...titlesOf(parent), name] : []);

/** A function with a second parameter takes a callback. */
const call = async (fn, context) =>
  fn.length < 2
    ? fn.call(context, context)
    : new Promise((resolve, reject) => fn.call(context, context, (error) => (error ? reject(error) : resolve())));

function repeat(test) {
  const { fn, parent } = test;
  const again = replay.begin(test.loc?.file || process.argv[1], titlesOf(test));

  /** It starts with the end of the run before, and leaves its own to the next, or to node:test. */
  async function runWithHooks(context) {
    for (const hook of [...parent.hooks.afterEach, ...test.hooks.after.splice(0)]) await call(hook.fn, context);
    test.mock?.reset();
    for (const hook of parent.hooks.beforeEach) await call(hook.fn, context);
    await call(fn, context);
    return true;
  }

  test.fn = async (context) => {
    await call(fn, context).catch((error) => {
      replay.end();
      throw error;
    });
    // Subtests would be reported again, and assertions counted again.
    let passed = test.subtests.length === 0 && !test.plan;
    while (again(passed)) passed = await replay.limited(runWithHooks(context)).catch(() => false);
    replay.endSoon();
  };
}
