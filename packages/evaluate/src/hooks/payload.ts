import { encodingOf, isRecord, parseJson } from "@grimoire/base";
import { HOOK_EVENTS, type HookEvent, type Host, type Payload } from "./hosts/host.ts";

/** Input that is empty or cannot be read counts as `{}`. Cursor on Windows sends two byte order marks. */
export function decodePayload(bytes: Buffer): Payload {
  const text = bytes.toString(encodingOf(bytes) === "utf-16le" ? "utf16le" : "utf8");
  return recordOf(text.replace(/^\uFEFF+/, ""));
}

/** An object, which some hosts send as JSON inside a string. */
export function recordOf(value: unknown): Payload {
  const parsed = typeof value === "string" ? parseJson(value) : value;
  return isRecord(parsed) ? parsed : {};
}

/** The first of the keys that holds any text. */
export const textAt = (fields: Payload, ...keys: string[]): string | undefined =>
  keys.map((key) => fields[key]).find((value): value is string => typeof value === "string" && value !== "");

/** Ours or the host's name for an event, in any case. Undefined for one that does not concern us. */
export function eventNamed(given: string, { events }: Host): HookEvent | undefined {
  const plain = (name = "") => name.replace(/[-_]/g, "").toLowerCase();
  return HOOK_EVENTS.find((event) => given !== "" && [plain(event), plain(events[event]?.name)].includes(plain(given)));
}

/** Where the agent works. The host's variables name where it started, which a worktree is not, so they come last. */
export function foldersOf(payload: Payload, env: NodeJS.ProcessEnv, cwd: string): string[] {
  const workspace = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : [];
  const given = textAt(payload, "cwd", "workspaceFolder", "workspace_folder", "project_root", "projectRoot");
  const started = [env.CURSOR_PROJECT_DIR, env.CLAUDE_PROJECT_DIR, env.COPILOT_WORKSPACE_FOLDER];
  const named = [given, ...workspace].filter(isFolderName);
  return [...(named.length > 0 ? named : [cwd]), ...started.filter(isFolderName)];
}

const isFolderName = (value: unknown): value is string => typeof value === "string" && value !== "";
