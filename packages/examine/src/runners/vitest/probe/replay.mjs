// A setup file. Vitest itself runs each test again, with its hooks, fixtures and snapshots, for as long as its `repeats` say.
import { afterAll, beforeAll } from "vitest";

const { process } = globalThis;
const replay = process.getBuiltinModule("module").createRequire(import.meta.url)("../../probe/replay.cjs");
replay.install(globalThis);

const testsOf = (task, titles) =>
  task.tasks ? task.tasks.flatMap((child) => testsOf(child, [...titles, child.name])) : [{ test: task, titles }];

beforeAll(async () => {
  // A version that does not say which file this is gets no replay.
  const { current = { tasks: [] }, filepath } = globalThis.__vitest_worker__ ?? {};
  const entry = "vitest/suite";
  const { getFn, setFn } = await import(/* @vite-ignore */ entry).catch(() => ({}));
  for (const { test, titles } of testsOf(current, [])) {
    if (test.concurrent || test.fails || test.repeats) continue;
    const fn = getFn?.(test);
    if (fn) setFn(test, () => replay.limited(fn()));
    test.retry = 0;
    test.repeats = repeatsOf(test, () => replay.begin(filepath, titles));
  }
});
afterAll(replay.end);

/** Vitest compares its count of runs with this before the first run, and after each. */
function repeatsOf(test, begin) {
  let again, first;
  return {
    valueOf() {
      if (!again) {
        again = begin();
        return Infinity;
      }
      const { state, errors } = test.result;
      first ??= { state, errors };
      const goesOn = again(state === "pass");
      Object.assign(test.result, goesOn ? { state: "run", errors: undefined } : first);
      if (!goesOn) test.repeats = undefined;
      return goesOn ? Infinity : -1;
    },
  };
}
