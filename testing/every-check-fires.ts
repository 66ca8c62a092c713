import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Reporter, Vitest } from "vitest/node";
import type * as Standard from "../packages/standard/src/index.ts";

const QUICK = new URL("../node_modules/.cache/fired-by-npm-test.json", import.meta.url);

/** Fails when some check of the catalogue gave no finding in any test. `npm test` leaves its part for `.ci/runs` to add. */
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
      const has = (suite: string) => vitest.projects.some(({ name }) => name === suite);
      const tests = modules.flatMap(({ children }) => [...children.allTests()]);
      const own = tests.flatMap((test) => test.meta().fired ?? []);
      if (has("quick")) {
        mkdirSync(new URL(".", QUICK), { recursive: true });
        writeFileSync(QUICK, JSON.stringify([...new Set(own)]));
      }
      if (!has("runs")) return;

      const fired = new Set([...own, ...JSON.parse(readFileSync(QUICK, "utf8"))]);
      // Through Vite, since Node cannot load the sources that the configuration would import.
      const { listChecks } = await vitest.import<typeof Standard>("@grimoire/standard");
      const silent = listChecks().filter(({ id }) => !fired.has(id));
      if (silent.length === 0) return;
      vitest.logger.error(`No test makes these checks fire: ${silent.map(({ id }) => id).join(", ")}`);
      process.exitCode = 1;
    },
  };
}
