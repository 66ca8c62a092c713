import { writeFileSync } from "node:fs";
import { totalmem } from "node:os";
import { join } from "node:path";
import { type Environment, memoryOfGroup, runInGroup, type ShellOptions, type ShellResult } from "@grimoire/base";
import { TOOLCHAINS } from "./toolchains.ts";

const MEGABYTE = 2 ** 20;
const WEIGH_EVERY_MS = 250;

/** Where a job of CI takes a step's results. A trial's intended failures do not belong there. */
const WITHHELD = /^GITHUB_(?:STEP_SUMMARY|OUTPUT|ENV|PATH|STATE)$/i;

export interface Limits {
  /** Private, empty at first, and removed at the end. */
  folder: string;
  memoryBytes: number;
  signal: AbortSignal | undefined;
}

/** The most that the processes of one command may hold together: half of the machine's, unless the user says otherwise. */
export const memoryCap = ({ GRIMOIRE_SANDBOX_MEMORY_MB }: Environment): number =>
  Number(GRIMOIRE_SANDBOX_MEMORY_MB) * MEGABYTE || Math.min(totalmem(), process.constrainedMemory() || Infinity) / 2;

/** Runs a trial's command. One that passes the cap on memory ends like one that passes the cap on time. */
export async function runCapped(options: ShellOptions, limits: Limits): Promise<ShellResult> {
  const passed = Object.entries(options.env).filter(([name]) => !WITHHELD.test(name));
  const env = Object.assign(Object.fromEntries(passed), ...TOOLCHAINS.map(({ variables }) => variables));
  const tooLarge = new AbortController();
  const signal = AbortSignal.any([tooLarge.signal, options.signal, limits.signal].flatMap((each) => each ?? []));
  let scales: NodeJS.Timeout | undefined;
  const onStart = (group: number) => {
    scales = setInterval(() => memoryOfGroup(group) > limits.memoryBytes && tooLarge.abort(), WEIGH_EVERY_MS);
  };
  const result = await runInGroup({ ...options, env, signal, onStart }).finally(() => clearInterval(scales));
  if (result.exitCode) refuseFullDisk(limits.folder);
  if (!tooLarge.signal.aborted) return result;
  const note = `Stopped, as it took more than ${Math.round(limits.memoryBytes / MEGABYTE)} MB of memory.`;
  return { ...result, exitCode: null, timedOut: true, outputTail: `${result.outputTail}\n${note}` };
}

/** Throws the system's error, so that a test which failed for want of room is not taken for evidence. */
const refuseFullDisk = (folder: string): void => writeFileSync(join(folder, "room"), Buffer.alloc(MEGABYTE));
