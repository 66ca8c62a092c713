import { errorCode, existingFolder, failure, oneLine } from "@grimoire/base";
import type { UpstreamReport } from "../generated/results.ts";
import { UPSTREAM } from "../profiles/bundled.ts";
import { workingTree } from "../project/artifact.ts";
import { readMapFile } from "../project/profile-map/map-file.ts";

const DEFAULT_TIMEOUT_MS = 15_000;
const MAX_TIMEOUT_MS = 600_000;

export interface UpstreamOptions {
  /** An http or https git URL, such as a mirror. Default: the one pinned with the commit. */
  remote?: string | undefined;
  /** Path of a profile map. If it has `metadata.upstream_standard`, that pin replaces Grimoire's. */
  profileMap?: string | undefined;
  signal?: AbortSignal | undefined;
  /** For the whole exchange. Default: 15 seconds. */
  timeoutMs?: number | undefined;
}

/** Compares the pinned revision of the norm with its remote's head. A remote that cannot be read is `unreachable`. */
export async function checkUpstream(options: UpstreamOptions = {}): Promise<UpstreamReport> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  if (!(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    throw failure("invalid_option", "The time limit is out of range.", "Give up to 600 seconds.");
  }
  const { repository = "", remote = "", commit = "", pinned_on = "", branch = "main" } = pinOf(options.profileMap);
  const url = (options.remote ?? remote).trim();
  const pinned = commit.trim().toLowerCase();
  const report = { repository, remote: withoutCredentials(url), pinned_commit: pinned, pinned_on, branch };
  if (!url || !pinned) return { ...report, remote_head: null, state: "unpinned" };

  const { headOf } = await import("./remote-head.ts");
  const signal = AbortSignal.any([
    AbortSignal.timeout(Math.ceil(timeoutMs)),
    ...(options.signal ? [options.signal] : []),
  ]);
  try {
    const head = await headOf(url, branch, signal);
    const isPinned = pinned.length >= 7 && head.startsWith(pinned);
    return { ...report, remote_head: head, state: isPinned ? "pinned" : "ahead" };
  } catch (error) {
    options.signal?.throwIfAborted();
    const reason = signal.aborted ? `No answer within ${timeoutMs / 1000} s.` : reasonOf(error);
    return { ...report, remote_head: null, state: "unreachable", reason };
  }
}

function pinOf(profileMap: string | undefined): Partial<typeof UPSTREAM> & { branch?: string } {
  if (profileMap === undefined) return UPSTREAM;
  const folder = existingFolder(".");
  return readMapFile(folder, profileMap, workingTree(folder))?.data.metadata?.upstream_standard ?? UPSTREAM;
}

function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return "The remote could not be read.";
  // This error's message would quote whatever page the server sent.
  if (errorCode(error) === "SmartHttpError") return "The answer is not that of a git server.";
  const message = withoutCredentials(oneLine(errorCode(error.cause) ?? error.message)).slice(0, 200);
  return `${message.replace(/\.$/, "")}.`;
}

const withoutCredentials = (text: string): string => text.replace(/:\/\/[^/\s]*@/g, "://");
