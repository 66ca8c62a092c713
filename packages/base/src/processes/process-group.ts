import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 25;
/** How long a process may take to clean up after SIGTERM. */
const TERMINATION_MS = 2000;

interface LiveProcess {
  pid: number;
  parent: number;
  group: number;
}

/** Ends the group and, where the system lets us see them, the groups that its members have started. */
export async function endGroup(group: number): Promise<void> {
  const groups = groupsUnder(group);
  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    for (const each of groups) signalGroup(each, signal);
    if (await haveEnded(groups, TERMINATION_MS)) return;
  }
}

/** For when our own process is ending, and cannot wait. */
export function killGroup(group: number): void {
  for (const each of groupsUnder(group)) signalGroup(each, "SIGKILL");
}

export async function haveEnded(groups: number[], withinMs: number): Promise<boolean> {
  const deadline = performance.now() + withinMs;
  while (groups.some(isAlive)) {
    if (performance.now() > deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}

/** In a container with no init, a dead orphan stays in its group as a zombie, and still answers a signal. */
function isAlive(group: number): boolean {
  return signalGroup(group, 0) && (liveProcesses()?.some((each) => each.group === group) ?? true);
}

function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

function groupsUnder(group: number): number[] {
  const all = liveProcesses() ?? [];
  const family = new Set(all.filter((each) => each.group === group));
  for (const { pid } of family) for (const each of all) if (each.parent === pid) family.add(each);
  return [...new Set([group, ...[...family].map((each) => each.group)])];
}

/** Undefined outside Linux. */
function liveProcesses(): LiveProcess[] | undefined {
  if (process.platform !== "linux") return undefined;
  return readdirSync("/proc").flatMap((name) => {
    if (!/^\d+$/.test(name)) return [];
    try {
      const stat = readFileSync(`/proc/${name}/stat`, "latin1");
      const [state, parent, group] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      return state === "Z" ? [] : { pid: Number(name), parent: Number(parent), group: Number(group) };
    } catch {
      return [];
    }
  });
}
