import { existingFolder, foldersUpToTop, repositoryTop } from "@grimoire/base";
import { BOOTSTRAP, findRoot } from "@grimoire/standard/internal/files";
import { type HookCall, hasOwnHooks } from "./call.ts";
import { joinConversation } from "./conversation.ts";
import { hostNamed } from "./hosts/all.ts";
import { type Answer, type HookEvent, type Host, type Payload, precedesTool } from "./hosts/host.ts";
import { decodePayload, eventNamed, foldersOf, textAt } from "./payload.ts";
import { runnable } from "./runnable.ts";
import { type InBackground, startSession } from "./session-start.ts";
import { recordActions } from "./tools/after-tool.ts";
import { beforeTool } from "./tools/before-tool.ts";

/** A payload with this key comes from `doctor`. It is answered with the root, and nothing is written. */
export const PROBE = "grimoire_probe";

export interface HookOptions {
  host: string | undefined;
  event: string | undefined;
  /** Default: found from the payload. */
  root: string | undefined;
  input: Buffer;
  cwd: string;
  env: NodeJS.ProcessEnv;
  now?: () => Date;
  inBackground: InBackground;
}

export interface HookOutput {
  /** For stdout: `{}` when there is nothing to say, unless the host asks for more. */
  reply: Payload;
  /** For stderr: a warning that the host has no field for. */
  aside?: string;
}

/** Decides one hook event, and words the answer for its host. */
export async function answerHook(options: HookOptions): Promise<HookOutput> {
  const payload = decodePayload(options.input);
  const named = hostNamed(options.host ?? "claude");
  const host = callingHost(named, payload, options.env);
  const eventName = options.event ?? textAt(payload, "hook_event_name", "hookEventName", "event");
  const event = eventNamed(eventName ?? "SessionStart", host);
  const output = respond(options, { payload, named, host, event });
  const { noObjection } = host;
  if (!noObjection || !precedesTool(event)) return output;
  return output.then(
    (given) => (Object.keys(given.reply).length > 0 ? given : { ...given, reply: noObjection }),
    (error: unknown) => ({
      reply: noObjection,
      aside: `grimoire-hook: ${error instanceof Error ? error.message : error}`,
    }),
  );
}

interface Heard {
  payload: Payload;
  /** The host whose settings name the hook. Another may be calling it. */
  named: Host;
  host: Host;
  event: HookEvent | undefined;
}

async function respond(options: HookOptions, { payload, named, host, event }: Heard): Promise<HookOutput> {
  const { env, now = () => new Date() } = options;
  const folders = options.root ? [options.root] : foldersOf(payload, env, options.cwd);
  const enrolled = folders.reduce<string | undefined>((found, folder) => found ?? findRoot(folder), undefined);
  const root = enrolled ?? hookedRoot(folders, [named, host]);
  if (payload[PROBE]) return { reply: { [PROBE]: root ?? null } };
  if (!root || !event) return { reply: {} };
  // It would record each action, and count each block, twice.
  if (host !== named && hasOwnHooks(root, host)) return { reply: {} };

  const answer = await decide(
    event,
    { root, env, now, isEnrolled: root === enrolled, host, payload },
    options.inBackground,
  );
  if (!answer) return { reply: {} };
  const text = runnable(textAt(payload, "cwd") ?? root, answer.text);
  const reply = host.reply({ ...answer, text }, payload);
  return reply ? { reply } : { reply: {}, aside: text };
}

async function decide(event: HookEvent, call: HookCall, inBackground: InBackground): Promise<Answer | undefined> {
  if (event === "SessionStart") return startSession(call, inBackground);
  if (precedesTool(event)) return call.isEnrolled ? beforeTool(call) : undefined;
  if (event === "Stop") return (await import("./stop/stop.ts")).judgeStop(call);
  if (call.isEnrolled) await recordActions(call, event === "PostToolUseFailure");
  else joinConversation(call, BOOTSTRAP);
  return undefined;
}

/** Hooks in a user's own settings are called in every folder, and act only in a repository that asked for them. */
function hookedRoot(folders: readonly string[], hosts: readonly Host[]): string | undefined {
  const above = folders.filter(repositoryTop).flatMap(foldersUpToTop);
  const root = above.find((folder) => hosts.some((host) => hasOwnHooks(folder, host)));
  return root && existingFolder(root);
}

/** Cursor and Copilot also run the hooks of .claude/settings.json, with payloads of their own. */
function callingHost(named: Host, payload: Payload, env: NodeJS.ProcessEnv): Host {
  if (named.name !== "claude") return named;
  if (payload.cursor_version) return hostNamed("cursor");
  return payload.timestamp && !env.CLAUDECODE ? hostNamed("copilot") : named;
}
