import { isRecord, parseJson } from "@grimoire/base";
import { type Host, neverFailing, precedesTool, preferring } from "./host.ts";

export const cursor: Host = {
  name: "cursor",
  title: "Cursor",
  marks: ["CURSOR_AGENT"],
  settings: {
    path: ".cursor/hooks.json",
    allowsComments: true,
    header: { version: 1 },
    trust: "Cursor runs a project's hooks only in a workspace that you have trusted.",
  },
  events: {
    SessionStart: { name: "sessionStart" },
    PreToolUse: { name: "preToolUse", matcher: "WebFetch" },
    PreMcpToolUse: { name: "beforeMCPExecution" },
    PostToolUse: { name: "postToolUse", matcher: "Shell|Write|Delete" },
    PostToolUseFailure: { name: "postToolUseFailure", matcher: "Shell" },
    Stop: { name: "stop" },
  },
  guarded: "WebFetch|WebSearch|Shell|Write|Delete",
  noObjection: { permission: "allow" },
  entry({ event, matcher, call, local, seconds }) {
    const command = local ? preferring(["$PWD"], call) : call;
    return {
      // Where Grimoire is not installed, a hook that fails lets the tool run, and one that says nothing blocks it.
      command: precedesTool(event) ? command : neverFailing(command),
      ...(matcher && { matcher }),
      timeout: seconds,
      // Cursor's limit counts a whole conversation, and would end the gating for good. Ours counts blocks in a row.
      ...(event === "Stop" && { loop_limit: null }),
    };
  },
  exitCode(result) {
    const output = typeof result === "string" ? parseJson(result) : result;
    return isRecord(output) && Number.isInteger(output.exitCode) ? Number(output.exitCode) : undefined;
  },
  reply: ({ kind, text }) =>
    ({
      context: { additional_context: text },
      deny: { permission: "deny", agent_message: text, user_message: text },
      ask: undefined,
      block: { followup_message: text },
      warn: undefined,
    })[kind],
};
