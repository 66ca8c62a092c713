import { spawnSync } from "node:child_process";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

test.runIf(process.platform !== "win32")(
  "a signal that comes just before a clean-up is called off still ends the process",
  () => {
    const contents = `import { onEnd } from "./ending.ts";
    const callOff = onEnd(() => {});
    process.kill(process.pid, "SIGTERM");
    callOff();
    setTimeout(() => {}, 20_000);`;
    const stdin = { contents, resolveDir: import.meta.dirname };
    const [{ text }] = buildSync({ stdin, bundle: true, platform: "node", write: false }).outputFiles;
    expect(spawnSync(process.execPath, { input: text, env: {} }).signal).toBe("SIGTERM");
  },
);
