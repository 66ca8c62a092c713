import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 25;
/** How long a process may take to clean up after SIGTERM. */
const TERMINATION_MS = 2000;
/** No wait is longer once the caller has aborted, so that an abort takes effect within a second. */
export const HURRIED_MS = 250;
/** A field of /proc/<pid>/stat, counted from the state. Where pages are larger than usual, memory is underrated. */
const RESIDENT_PAGES = 21;
const PAGE_KILOBYTES = 4;

interface LiveProcess {
  pid: number;
  parent: number;
  group: number;
  kilobytes: number;
}

/** Ends the group and, where the system lets us see them, the groups that its members have started. */
export async function endGroup(group: number, abort: AbortSignal | undefined): Promise<void> {
  const groups = groupsUnder(group);
  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    for (const each of groups) signalGroup(each, signal);
    if (await haveEnded(groups, TERMINATION_MS, abort)) return;
  }
}

/** For when our own process is ending, and cannot wait. */
export function killGroup(group: number): void {
  for (const each of groupsUnder(group)) signalGroup(each, "SIGKILL");
}

export async function haveEnded(groups: number[], withinMs: number, abort: AbortSignal | undefined): Promise<boolean> {
  const started = performance.now();
  while (groups.some(isAlive)) {
    if (performance.now() - started > (abort?.aborted ? HURRIED_MS : withinMs)) return false;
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

/** The bytes that a group and its descendants hold in memory. Zero on Windows. */
export const memoryOfGroup = (group: number): number =>
  familyOf(group, liveProcesses() ?? listedByPs()).reduce((sum, { kilobytes }) => sum + kilobytes * 1024, 0);

const groupsUnder = (group: number): number[] => [
  ...new Set([group, ...familyOf(group, liveProcesses() ?? []).map((each) => each.group)]),
];

function familyOf(group: number, all: LiveProcess[]): LiveProcess[] {
  const family = new Set(all.filter((each) => each.group === group));
  for (const { pid } of family) for (const each of all) if (each.parent === pid) family.add(each);
  return [...family];
}

function listedByPs(): LiveProcess[] {
  const table = spawnSync("/bin/ps", ["-A", "-o", "pid=,ppid=,pgid=,rss="], { encoding: "utf8" }).stdout ?? "";
  return table.split("\n").map((row) => {
    const [pid = 0, parent = 0, group = 0, kilobytes = 0] = row.trim().split(/\s+/).map(Number);
    return { pid, parent, group, kilobytes };
  });
}

/** Undefined outside Linux. */
function liveProcesses(): LiveProcess[] | undefined {
  if (process.platform !== "linux") return undefined;
  return readdirSync("/proc").flatMap((name) => {
    if (!/^\d+$/.test(name)) return [];
    try {
      const stat = readFileSync(`/proc/${name}/stat`, "latin1");
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      const [state, parent, group] = fields;
      const kilobytes = Number(fields[RESIDENT_PAGES]) * PAGE_KILOBYTES;
      return state === "Z" ? [] : { pid: Number(name), parent: Number(parent), group: Number(group), kilobytes };
    } catch {
      return [];
    }
  });
}
