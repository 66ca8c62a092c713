import type { Reporter, Vitest } from "vitest/node";
import type * as Standard from "../packages/standard/src/index.ts";

/** Fails a run of the whole suite in which some check of the catalogue never gave a finding. */
export function everyCheckFires(): Reporter {
  let vitest: Vitest;
  return {
    onInit(instance) {
      vitest = instance;
    },
    async onTestRunEnd(modules, _errors, reason) {
      const isWhole =
        !vitest.config.testNamePattern && modules.length === (await vitest.globTestSpecifications()).length;
      if (!isWhole || reason !== "passed") return;
      const tests = modules.flatMap(({ children }) => [...children.allTests()]);
      const fired = new Set(tests.flatMap((test) => test.meta().fired ?? []));
      // Through Vite, since Node cannot load the sources that the configuration would import.
      const { listChecks } = await vitest.import<typeof Standard>("@grimoire/standard");
      const silent = listChecks().filter(({ id }) => !fired.has(id));
      if (silent.length === 0) return;
      vitest.logger.error(`No test makes these checks fire: ${silent.map(({ id }) => id).join(", ")}`);
      process.exitCode = 1;
    },
  };
}
