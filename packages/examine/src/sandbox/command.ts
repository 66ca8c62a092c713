import { totalmem } from "node:os";
import {
  type Environment,
  killGroup,
  memoryOfGroup,
  runInGroup,
  type ShellOptions,
  type ShellResult,
} from "@grimoire/base";
import { TOOLCHAINS } from "./toolchains.ts";

const MEGABYTE = 2 ** 20;
const WEIGH_EVERY_MS = 250;

/** Where a job of CI takes a step's results, and what points git at the real repository inside a hook. */
const WITHHELD =
  /^(?:GITHUB_(?:STEP_SUMMARY|OUTPUT|ENV|PATH|STATE)|GIT_(?:DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY))$/i;

export interface Limits {
  memoryBytes: number;
  signal: AbortSignal | undefined;
}

/** The most that the processes of one command may hold together: half of the machine's, unless the user says otherwise. */
export const memoryCap = ({ GRIMOIRE_SANDBOX_MEMORY_MB }: Environment): number =>
  Number(GRIMOIRE_SANDBOX_MEMORY_MB) * MEGABYTE || Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2;

/** Runs a trial's command. One that passes the cap on memory ends like one that passes the cap on time. */
export async function runCapped(options: ShellOptions, limits: Limits): Promise<ShellResult> {
  const signals = [options.signal, limits.signal].flatMap((signal) => signal ?? []);
  const passed = Object.entries(options.env).filter(([name]) => !WITHHELD.test(name));
  const env = Object.assign(Object.fromEntries(passed), ...TOOLCHAINS.map(({ variables }) => variables));
  const stop = new AbortController();
  const abort = () => stop.abort();
  let scales: NodeJS.Timeout | undefined;
  let isTooLarge = false;

  function onStart(group: number): void {
    // A trial has nothing to save, so it gets no time to.
    stop.signal.addEventListener("abort", () => killGroup(group));
    scales = setInterval(() => {
      isTooLarge ||= memoryOfGroup(group) > limits.memoryBytes;
      if (isTooLarge) abort();
    }, WEIGH_EVERY_MS);
    for (const signal of signals) signal.addEventListener("abort", abort);
    if (signals.some(({ aborted }) => aborted)) abort();
  }

  const result = await runInGroup({ ...options, env, signal: stop.signal, onStart }).finally(() => {
    clearInterval(scales);
    for (const signal of signals) signal.removeEventListener("abort", abort);
  });
  if (!isTooLarge) return result;
  const note = `Stopped, as it took more than ${Math.round(limits.memoryBytes / MEGABYTE)} MB of memory.`;
  return { ...result, exitCode: null, timedOut: true, outputTail: `${result.outputTail}\n${note}` };
}
