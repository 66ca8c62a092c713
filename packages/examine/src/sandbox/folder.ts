import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { type Environment, encodePaths, errorCode, namesIn, onEnd, statusOf } from "@grimoire/base";

const ABANDONED_MS = 60 * 60 * 1000;

/** Its input is a pipe from us, which ends when we close it or die. A trial that outlives us may write a moment longer. */
const JANITOR = `read -r _
PATH=$PATH:/usr/bin:/bin
for _ in 1 2 3; do rm -rf "$1" && exit; chmod -R u+rwx "$1"; rm -rf "$1" && exit; sleep 1; done`;

export const temporaryRoot = (env: Environment): string => realpathSync(env.TMPDIR || tmpdir());

/** How a sandbox's folder starts. Names are short, since a socket's whole path must fit in about 100 bytes. */
export const prefixIn = (parent: string): string => join(parent, `grimoire-${process.pid}-`);

/** Lends `work` a private folder, which is removed however the work or the process ends. Once stopped, nobody waits for that. */
export async function withFolder<T>(
  prefix: string,
  signal: AbortSignal | undefined,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(prefix);
  const clear = janitorOf(folder);
  try {
    return await work(folder);
  } finally {
    await clear(signal);
  }
}

function janitorOf(folder: string): (signal: AbortSignal | undefined) => Promise<unknown> {
  if (process.platform === "win32") {
    const dismiss = onEnd(() => remove(folder), { alwaysLast: true });
    return async () => {
      dismiss();
      remove(folder);
    };
  }
  const janitor = spawn("/bin/sh", ["-c", JANITOR, "grimoire-janitor", folder], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  janitor.on("error", () => {});
  return async (signal) => {
    janitor.stdin.destroy();
    if (janitor.exitCode !== null || janitor.signalCode !== null) return remove(folder);
    return once(janitor, "exit", { signal }).catch(() => janitor.unref());
  };
}

/** Removes the folders whose janitor died with their process, as in a power cut. */
export function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent)) {
    const pid = /^grimoire-(\d+)-\w{6}$/.exec(name)?.[1];
    const status = pid && statusOf(join(parent, name), lstatSync);
    if (!status || !isOurs(status.uid)) continue;
    // The age spares a process that we cannot see, in another container.
    if (Date.now() - status.mtimeMs > ABANDONED_MS && !isAlive(Number(pid))) remove(join(parent, name));
  }
}

export const isOurs = (uid: number): boolean => uid === (process.getuid?.() ?? uid);

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Removes a file or a folder, even one that a trial left without permissions. */
export function remove(path: string): void {
  try {
    rmSync(encodePaths(path), { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    if (errorCode(error) !== "EACCES" && errorCode(error) !== "ENOTEMPTY") throw error;
    unlock(path);
    rmSync(encodePaths(path), { recursive: true, force: true });
  }
}

function unlock(path: string): void {
  if (!statusOf(encodePaths(path), lstatSync)?.isDirectory()) return;
  chmodSync(encodePaths(path), 0o700);
  for (const name of namesIn(path)) unlock(path + sep + name);
}
