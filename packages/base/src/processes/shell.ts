import { closeSync } from "node:fs";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import type { Environment } from "../git/git.ts";
import { onEnd } from "./ending.ts";
import { janitorFor } from "./janitor.ts";
import { openPipes, type Pipe } from "./pipes.ts";
import { endGroup, HURRIED_MS, haveEnded, killGroup } from "./process-group.ts";
import { forCmd } from "./windows-command.ts";

const TAIL_BYTES = 16 * 1024;
/** Colour codes are stripped last, as a chunk may end inside one; this leaves room for them. */
const RAW_TAIL_LENGTH = 8 * TAIL_BYTES;
/** A worker or a compiler service may take a moment to notice that its parent has gone. */
const STRAGGLER_MS = 1500;
/** A daemon that left the group may hold our pipes open for good. */
const DRAIN_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface ShellOptions {
  root: string;
  command: string;
  /** With these, `command` is a program, and no shell reads either. */
  args?: readonly string[] | undefined;
  env: Environment;
  timeoutMs: number;
  /** Both output streams, as they come. */
  onOutput?: ((chunk: string, stream: "stdout" | "stderr") => void) | undefined;
  /** Is told the process group, as soon as there is one. */
  onStart?: ((group: number) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export interface ShellResult {
  /** Null when the command was stopped, or could not start. */
  exitCode: number | null;
  timedOut: boolean;
  /** Children outlived the command, and were ended. */
  leftRunning: boolean;
  durationMs: number;
  /** The last 16 KB of the output, without terminal codes. */
  outputTail: string;
}

/** Runs a command in a process group of its own that does not outlive the call. */
export async function runInGroup({
  root,
  command,
  args,
  env,
  timeoutMs,
  onOutput,
  onStart,
  signal,
}: ShellOptions): Promise<ShellResult> {
  if (signal?.aborted) return notStarted("");
  const { execa } = await import("execa");
  const windows = process.platform === "win32";
  const pipes = process.platform === "linux" ? await openPipes() : undefined;
  const started = performance.now();
  const child = execa(windows && args === undefined ? forCmd(command) : command, args ?? [], {
    shell: args === undefined,
    cwd: root,
    env,
    extendEnv: false,
    detached: !windows,
    stdio: ["ignore", outlet(pipes?.[0]), outlet(pipes?.[1])],
    buffer: false,
    reject: false,
  });
  for (const { writer } of pipes ?? []) closeSync(writer);
  const streams = pipes?.map(({ reader }) => reader) ?? [child.stdout, child.stderr].flatMap((one) => one ?? []);
  const { pid } = child;
  if (pid === undefined) {
    for (const stream of streams) stream.destroy();
    return notStarted((await child).shortMessage ?? "");
  }

  let tail = "";
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      tail += chunk;
      if (tail.length > 2 * RAW_TAIL_LENGTH) tail = tail.slice(-RAW_TAIL_LENGTH);
      onOutput?.(chunk, stream === streams[0] ? "stdout" : "stderr");
    });
  }

  const drained = Promise.allSettled(streams.map((stream) => finished(stream)));

  // Another library's handler of the signal may keep us alive for one more turn, in which this must not seem a run's end.
  const abandon = () => {
    child.removeAllListeners("exit");
    killGroup(pid);
  };
  const watchers = [onEnd(abandon), janitorFor("group", `${pid}`)];
  onStart?.(pid);
  const ending = await new Promise<number | null | "timeout" | "abort">((resolve) => {
    const settle = (how: Parameters<typeof resolve>[0]) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      resolve(how);
    };
    const abort = () => settle("abort");
    const timer = setTimeout(() => settle("timeout"), Math.min(timeoutMs, LONGEST_TIMER_MS));
    child.once("exit", settle);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
  });
  const durationMs = Math.round(performance.now() - started);

  const stopped = typeof ending === "string";
  const leftRunning = !stopped && !windows && !(await haveEnded([pid], STRAGGLER_MS, signal));
  if (stopped || leftRunning) {
    await (windows ? execa("taskkill", ["/pid", `${pid}`, "/t", "/f"], { reject: false }) : endGroup(pid, signal));
  }
  for (const dismiss of watchers) dismiss();
  await Promise.race([drained, drainingTime(signal)]);
  for (const stream of streams) stream.destroy();

  return {
    exitCode: stopped ? null : ending,
    timedOut: ending === "timeout",
    leftRunning,
    durationMs,
    outputTail: plainTail(tail),
  };
}

const notStarted = (outputTail: string): ShellResult => ({
  exitCode: null,
  timedOut: false,
  leftRunning: false,
  durationMs: 0,
  outputTail,
});

const drainingTime = (signal: AbortSignal | undefined): Promise<void> =>
  sleep(signal?.aborted ? HURRIED_MS : DRAIN_MS, undefined, { ref: false });

/** execa takes any descriptor, though its types stop at 9. */
const outlet = (pipe: Pipe | undefined) => (pipe ? (pipe.writer as 9) : "pipe");

function plainTail(output: string): string {
  const bytes = Buffer.from(stripVTControlCharacters(output)).subarray(-TAIL_BYTES);
  return bytes.toString().replace(/^\uFFFD+/, "");
}
