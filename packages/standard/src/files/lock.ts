import { AsyncLocalStorage } from "node:async_hooks";
import { dirname } from "node:path";
import { errorCode, failure, readText } from "@grimoire/base";
import { sweepDrafts } from "./drafts.ts";
import { PATHS } from "./layout.ts";
import { unwritable, writeInside, writeText } from "./write.ts";

/** A lock whose holder was killed is taken over after this long. */
const STALE_MS = 10_000;
/** About two minutes. */
const MOST_TRIES = 1200;
const MOST_HITCHES = 5;

const held = new AsyncLocalStorage<string>();

/** Runs `work` alone among this project's commands. Calls may nest. Never run tests under it. */
export async function withLock<T>(root: string, work: () => T | Promise<T>): Promise<T> {
  if (held.getStore() === root) return work();

  const target = writeInside(root, `${PATHS.runs}/project`, (file) => file);
  const release = await acquire(target);
  try {
    sweepDrafts(dirname(target));
    return await held.run(root, work);
  } finally {
    await release().catch(() => {});
  }
}

/** Only another holder is waited for. The library's own retries would wait as long for a folder that is read-only. */
async function acquire(target: string): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  // Writes are atomic, so a holder that was too slow finishes rather than dies halfway.
  const options = { realpath: false, stale: STALE_MS, update: 1000, onCompromised: () => {} };
  for (let tries = 1, hitches = 0; tries <= MOST_TRIES; tries += 1) {
    try {
      return await lockfile.lock(target, options);
    } catch (error) {
      // A lock that is being released or taken over can be gone in mid-look, which Windows calls EPERM.
      const isPassing = ["ENOENT", "EPERM"].includes(errorCode(error) ?? "") && ++hitches <= MOST_HITCHES;
      if (errorCode(error) !== "ELOCKED" && !isPassing) throw unwritable(PATHS.runs, error);
    }
    await new Promise((resolve) => setTimeout(resolve, Math.min(10 * tries, 100) * (0.5 + Math.random())));
  }
  throw failure(
    "locked",
    "The project's lock could not be taken (ELOCKED).",
    "Wait for the other Grimoire command to end, then try again.",
  );
}

/** Reads, changes and writes a file under the lock. `change` returns undefined to leave it alone. */
export function editText(
  root: string,
  path: string,
  change: (text: string | undefined) => string | undefined,
): Promise<boolean> {
  return withLock(root, () => {
    const before = readText(root, path);
    const after = change(before);
    return after !== undefined && after !== before && writeText(root, path, after);
  });
}
