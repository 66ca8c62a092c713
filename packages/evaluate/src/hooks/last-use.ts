import { readdirSync } from "node:fs";
import { join } from "node:path";
import { statusOf } from "@grimoire/base";
import { CONVERSATIONS, startOf } from "./conversation.ts";
import type { Host } from "./hosts/host.ts";

/**
 * When the host last ran our hooks here, by the file system's clock; 0 if it never has. Settings that are right prove
 * little, since most hosts skip in silence what they do not trust yet.
 */
export function lastUse(root: string, { name }: Host): number {
  const folder = join(root, CONVERSATIONS);
  return (statusOf(folder)?.isDirectory() ? readdirSync(folder) : [])
    .filter((conversation) => startOf(root, conversation).host === name)
    .reduce((last, conversation) => Math.max(last, statusOf(join(folder, conversation))?.mtimeMs ?? 0), 0);
}

/** Whether the host may be skipping the hooks: it asks for trust, and has not run them as they now are. */
export const mayNotTrust = (root: string, host: Host): boolean =>
  host.settings.trust !== undefined && lastUse(root, host) < (statusOf(join(root, host.settings.path))?.mtimeMs ?? 0);
