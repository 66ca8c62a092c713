import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onEnd } from "./ending.ts";

/** Its input is a pipe from us, which ends only when we do. */
const JANITOR = `read -r _
case $1 in
  group) kill -s KILL -- "-$2" ;;
  folder) sleep 1 && rm -rf "$2" ;;
esac`;

/** Has a process group ended, or a folder removed, should we be killed outright. Gives the function that calls it off. */
export function janitorFor(kind: "group" | "folder", target: string): () => void {
  if (process.platform === "win32") return () => {};
  const janitor = spawn("/bin/sh", ["-c", JANITOR, "grimoire-janitor", kind, target], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  janitor.on("error", () => {});
  return () => janitor.kill("SIGKILL");
}

/** Lends `work` an empty folder, which is removed however the work or the process ends. */
export async function withTemporaryFolder<T>(purpose: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), `grimoire-${purpose}-`)));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const watchers = [onEnd(remove, { alwaysLast: true }), janitorFor("folder", folder)];
  try {
    return await work(folder);
  } finally {
    remove();
    for (const dismiss of watchers) dismiss();
  }
}
