import { mergeConfig } from "vitest/config";
import { shared } from "../../../../vitest.config.ts";

// These need Chromium, bash or servers, so steps of .ci run them, and `npm test` does not.
export default mergeConfig(shared, { test: { include: ["packages/cli/test/ci/*.ci.ts"] } });
