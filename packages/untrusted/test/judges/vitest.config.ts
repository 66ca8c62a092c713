import { mergeConfig } from "vitest/config";
import { shared } from "../../../../vitest.config.ts";

// These need Chromium and Poppler, so `.ci/fetch` runs them, and `npm test` does not.
export default mergeConfig(shared, { test: { include: ["packages/untrusted/test/judges/*.judge.ts"] } });
