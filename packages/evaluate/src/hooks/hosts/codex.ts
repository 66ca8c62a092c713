import { claudeReply } from "./claude.ts";
import { group, type Host, neverFailing, preferring } from "./host.ts";

/** Codex may start in a subfolder, and has no variable for the project. */
const WALK_UP = `d=$PWD; until [ -z "$d" ] || [ -x "$d/node_modules/.bin/grimoire-hook" ]; do d=\${d%/*}; done`;

export const codex: Host = {
  name: "codex",
  title: "Codex",
  marks: ["CODEX_THREAD_ID", "CODEX_SANDBOX", "CODEX_CI"],
  settings: {
    path: ".codex/hooks.json",
    trust: "Codex skips a new or changed hook until you trust it: open /hooks in Codex.",
  },
  events: {
    SessionStart: { name: "SessionStart" },
    PreToolUse: { name: "PreToolUse", matcher: "mcp__.*" },
    PostToolUse: { name: "PostToolUse", matcher: "^(Bash|apply_patch)$" },
    Stop: { name: "Stop" },
  },
  guarded: "^(mcp__.*|Bash|apply_patch)$",
  entry: ({ matcher, call, local, seconds }) =>
    group(matcher, {
      command: neverFailing(local ? `${WALK_UP}; ${preferring(["$d"], call)}` : call),
      commandWindows: call,
      timeout: seconds,
    }),
  // A command that passed and one that failed look the same.
  exitCode: () => undefined,
  reply: claudeReply,
};
