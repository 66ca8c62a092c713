import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig } from "vitest/config";
import { everyCheckFires } from "./testing/every-check-fires.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const RUNS = "packages/*/{src,test}/**/*.runs.test.ts";
const SANDBOX = "**/sandbox/**/*.runs.test.ts";
const suite = (name: string, include: string, exclude: string[] = []) =>
  ({ extends: true, test: { name, include: [include], exclude } }) as const;

/** For the configurations of the tests that need a browser or a server too. */
export const shared = defineConfig({
  resolve: {
    alias: [
      { find: /^@grimoire\/(\w+)$/, replacement: here("packages/$1/src/index.ts") },
      { find: /^@grimoire\/(\w+)\/([\w/-]+)$/, replacement: here("packages/$1/src/$2.ts") },
      { find: /^#testing\//, replacement: here("testing/") },
    ],
  },
  test: {
    // These need more than Node, so `.ci/toolchains` runs them.
    exclude: ["**/node_modules/**", "**/fixtures/**", ...(process.env.GRIMOIRE_TOOLCHAINS ? [] : ["**/toolchains/**"])],
    // Most tests wait on a child process, so no core needs keeping free.
    maxWorkers: "100%",
    setupFiles: ["testing/isolate.ts", "testing/note-findings.ts"],
    // Tests start real git and real test runners; the limit only ends a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

export default mergeConfig(shared, {
  test: {
    // `npm test` is the first. The others start many real test runs, so each is a step of `.ci/run`.
    projects: [
      suite("quick", "packages/*/{src,test}/**/*.test.ts", [RUNS]),
      suite("runs", RUNS, [SANDBOX]),
      suite("sandbox", `packages/${SANDBOX}`),
    ],
    reporters: ["default", everyCheckFires()],
  },
});
