import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { errorCode, failure, statusOf } from "@grimoire/base";
import { memoryCap } from "./command.ts";
import { withCopy } from "./copy/copy.ts";
import { watchForEdits } from "./edits.ts";
import { prefixIn, removeAbandoned, temporaryRoot, withFolder } from "./folder.ts";
import type { Checkout } from "./ignored.ts";
import { obstacleToOverlay, overlayOf } from "./overlay/overlay.ts";
import { paceOf } from "./pace.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Site } from "./site.ts";
import { turnsOf } from "./turns.ts";

export interface SandboxOptions extends Checkout {
  signal?: AbortSignal | undefined;
}

/** The kind that a checkout gets here. For the lesser one: why, and how to get the other. */
export type Choice = { kind: "overlay" } | { kind: "copy"; cause: string; remedy: string };

/** Lends `work` a sandbox of the checkout. If the checkout is edited before the work ends, the result is refused. */
export function withSandbox<T>(options: SandboxOptions, work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  return withSite(options, async (site) => {
    const [refuseEdits, { kind }] = await Promise.all([watchForEdits(site), choose(site)]);
    const lend = (sandbox: Sandbox) => work(queued(sandbox));
    const result = await (kind === "overlay" ? lend(overlayOf(site)) : withCopy(site, lend));
    site.signal?.throwIfAborted();
    await refuseEdits();
    return result;
  });
}

/** Finds out by trying. It runs none of the project's code. */
export const sandboxKind = (options: SandboxOptions): Promise<Choice> => withSite(options, choose);

async function choose(site: Site): Promise<Choice> {
  const wanted = site.env.GRIMOIRE_SANDBOX;
  if (wanted === "copy")
    return { kind: "copy", cause: "GRIMOIRE_SANDBOX asks for it", remedy: "Unset GRIMOIRE_SANDBOX." };
  if (wanted) throw failure("usage", `GRIMOIRE_SANDBOX is "${wanted}".`, "Set it to copy, or unset it.");
  const obstacle = await obstacleToOverlay(site);
  return obstacle ? { kind: "copy", ...obstacle } : { kind: "overlay" };
}

/** A tree beyond the capacity waits for its turn. */
function queued(sandbox: Sandbox): Sandbox {
  const inTurn = turnsOf(sandbox.capacity);
  return { ...sandbox, withTree: (layout, work) => inTurn(() => sandbox.withTree(layout, work)).catch(explain) };
}

async function withSite<T>({ top, env, signal }: SandboxOptions, work: (site: Site) => Promise<T>): Promise<T> {
  const named = env.HOME ?? env.USERPROFILE ?? homedir();
  const home = statusOf(named) ? realpathSync(named) : named;
  try {
    signal?.throwIfAborted();
    const parent = temporaryRoot(env);
    removeAbandoned(parent);
    const given = { top: realpathSync(top), env, home, signal, memoryBytes: memoryCap(env), pace: paceOf(signal) };
    return await withFolder(prefixIn(parent), signal, (folder) => work({ ...given, folder }));
  } catch (error) {
    signal?.throwIfAborted();
    return explain(error);
  }
}

/** Throws a system's error as one of ours, and any other as it is. */
function explain(error: unknown): never {
  if (!(error instanceof Error && "syscall" in error)) throw error;
  const isFull = ["ENOSPC", "EDQUOT"].includes(errorCode(error) ?? "");
  throw failure(
    "no_sandbox",
    `The sandbox cannot be made: ${error.message}.`,
    `${isFull ? "Free some space" : "Mend that path"}, or set TMPDIR to a folder that has room and can be written to.`,
  );
}
