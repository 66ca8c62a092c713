import type { HooksReport } from "@grimoire/standard";

type HostName = HooksReport["hosts"][number]["host"];

/** `PreMcpToolUse` is for a host whose `PreToolUse` does not name the server. */
export const HOOK_EVENTS = [
  "SessionStart",
  "PreToolUse",
  "PreMcpToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "Stop",
] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

export const precedesTool = (event: HookEvent | undefined): boolean =>
  event === "PreToolUse" || event === "PreMcpToolUse";

export type Payload = Record<string, unknown>;

/** What a hook can say. There is no "allow": it would skip the user's own permission prompt. */
export interface Answer {
  /** `context` and `block` speak to the agent, `deny` refuses its tool call, `ask` puts it to the user, `warn` speaks to the user. */
  kind: "context" | "deny" | "ask" | "block" | "warn";
  text: string;
}

/** All that differs from one host to the next: where hooks are declared, and the words that they speak in. */
export interface Host {
  name: HostName;
  title: string;
  /** Variables that it sets for the commands that its agent runs. */
  marks: readonly string[];
  settings: {
    path: string;
    allowsComments?: true;
    /** Top-level keys that the file must have. */
    header?: Payload;
    /** For a host that skips hooks in silence until they are trusted: how to trust them. */
    trust?: string;
  };
  /** The MCP servers that are built into it. */
  ownServers?: readonly string[];
  /** The host's name for each event that it has, and the tools that concern us there. */
  events: Partial<Record<HookEvent, { name: string; matcher?: string }>>;
  /** PreToolUse's matcher in a project that has `after_untrusted`: also the shell, edits and searches. */
  guarded: string;
  /** Whether a hook can have the user asked about a call. Elsewhere the call is denied. */
  asks?: true;
  /** What a hook before a tool must say when it has no objection, where silence would block the call. */
  noObjection?: Payload;
  /** One item of an event's list in the settings. Absent when the settings file is a plug-in of ours. */
  entry?(hook: Hook): Payload;
  /** The exit code of a shell call that the host did not report as failed. Undefined when it does not tell. */
  exitCode(result: unknown, command: string): number | undefined;
  /** Undefined when the host has no way to say this. */
  reply(answer: Answer, payload: Payload): Payload | undefined;
}

interface Hook {
  event: HookEvent;
  matcher: string | undefined;
  /** `grimoire-hook` and its arguments. */
  call: string;
  /** Whether the project has its own launcher in node_modules/.bin. */
  local: boolean;
  seconds: number;
}

/** The nested shape of entry that Claude Code introduced. */
export const group = (matcher: string | undefined, handler: Payload): Payload => ({
  ...(matcher && { matcher }),
  hooks: [{ type: "command", ...handler }],
});

/** Looks in each folder's node_modules/.bin first. PowerShell fails on the first statement and still runs the second. */
export const preferring = (folders: string[], call: string): string =>
  `export PATH="${folders.map((folder) => `${folder}/node_modules/.bin:`).join("")}$PATH"; ${call}`;

/** The settings are committed, and a colleague without Grimoire must see no failure, nor be locked out by one. */
export const neverFailing = (command: string): string => `${command}; exit 0`;

/** The host as a project with `after_untrusted` hooks it. */
export const withGuard = (host: Host): Host => ({
  ...host,
  events: { ...host.events, PreToolUse: { name: "PreToolUse", ...host.events.PreToolUse, matcher: host.guarded } },
});
