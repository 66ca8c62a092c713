import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { runInGroup } from "./shell.ts";

test.runIf(process.platform === "linux")("a command writes to real pipes, and all that it wrote is read", async () => {
  const { root, env } = sandbox();
  const output = { stdout: "", stderr: "" };
  const { exitCode } = await runInGroup({
    root,
    env,
    command: "test -p /dev/stdout && test -p /dev/stderr && seq 100000 && echo the reason > /dev/stderr; exit 4",
    timeoutMs: 60_000,
    onOutput: (chunk, stream) => {
      output[stream] += chunk;
    },
  });
  expect([exitCode, output.stderr, output.stdout.split("\n").length]).toEqual([4, "the reason\n", 100_001]);
});

test("with a signal that is already aborted, the command never starts", async () => {
  const { root, env } = sandbox();
  const started = [];
  const options = { root, env, timeoutMs: 60_000, signal: AbortSignal.abort() };
  const { exitCode } = await runInGroup({ ...options, command: "true", onStart: (group) => started.push(group) });
  expect([exitCode, started]).toEqual([null, []]);
});
