import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { git, isWithin } from "@grimoire/base";
import type { Checkout } from "./ignored.ts";

/**
 * Names a server that runs the checkout's code, and that a trial may talk to in place of its own: one that was started in
 * the checkout, on a port that the project's files or variables mention. That spares an editor's.
 */
export async function serverOf({ top, env }: Checkout): Promise<string | undefined> {
  for (const port of new Set(process.platform === "linux" ? portsByProc(top) : portsByLsof(top))) {
    const isMentioned =
      Object.values(env).some((value) => value?.split(/\W/).includes(port)) ||
      (await git(top, ["grep", "--quiet", "--untracked", "-Iw", port], { env }));
    if (isMentioned) return `a server that was started in the checkout is listening on port ${port}`;
  }
  return undefined;
}

/** The TCP ports on which processes listen whose working folder is in `top`. */
function portsByProc(top: string): string[] {
  const tables = ["tcp", "tcp6"].flatMap((name) => orNone(() => [readFileSync(`/proc/net/${name}`, "utf8")]));
  const listening = tables.join("").matchAll(/^ *\d+: \w+:(\w+) \S+ 0A (?:\S+ +){5}(\d+)/gm);
  const ports = new Map([...listening].map(([, port, inode]) => [`socket:[${inode}]`, `${Number(`0x${port}`)}`]));
  const opened = (pid: string) =>
    isWithin(readlinkSync(`/proc/${pid}/cwd`), top)
      ? readdirSync(`/proc/${pid}/fd`).flatMap((fd) => orNone(() => [readlinkSync(`/proc/${pid}/fd/${fd}`)]))
      : [];
  return readdirSync("/proc")
    .flatMap((pid) => orNone(() => opened(pid)))
    .flatMap((file) => ports.get(file) ?? []);
}

export function portsByLsof(top: string): string[] {
  const ask = (...filters: string[]) =>
    (spawnSync("lsof", ["-nPa", "-Fn", ...filters], { encoding: "utf8" }).stdout ?? "")
      .split(/^p/m)
      .map((record) => ({ pid: Number.parseInt(record, 10), names: record.match(/(?<=^n).*/gm) ?? [] }));
  const here = ask("-dcwd").filter(({ names }) => names.some((folder) => isWithin(folder, top)));
  return ask("-iTCP", "-sTCP:LISTEN")
    .filter(({ pid }) => here.some((other) => other.pid === pid))
    .flatMap(({ names }) => names.map((address) => address.replace(/.*:/, "")));
}

/** A process may be another user's, or gone. */
function orNone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
