import { defineConfig } from "vitest/config";
import workspace from "../../../../vitest.config.ts";

// These need Chromium and Poppler, so `.ci/fetch` runs them, and `npm test` does not.
export default defineConfig({
  ...workspace,
  test: { ...workspace.test, include: ["packages/untrusted/test/judges/*.judge.ts"], reporters: ["default"] },
});
