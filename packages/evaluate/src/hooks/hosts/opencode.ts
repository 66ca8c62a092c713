import type { Host } from "./host.ts";

/** It has no hooks, but a plug-in: plugins/opencode.js, whose payloads and answers are ours to choose. */
export const opencode: Host = {
  name: "opencode",
  title: "OpenCode",
  marks: ["OPENCODE"],
  settings: { path: ".opencode/plugins/grimoire.js" },
  events: {
    SessionStart: { name: "SessionStart" },
    PreToolUse: { name: "PreToolUse", matcher: "webfetch" },
    PostToolUse: { name: "PostToolUse", matcher: "bash|edit|write|apply_patch" },
    Stop: { name: "Stop" },
  },
  guarded: "webfetch|websearch|bash|edit|write|apply_patch",
  // The plug-in states the code of every command that has one.
  exitCode: () => undefined,
  reply: ({ kind, text }) => ({ [kind]: text }),
};
