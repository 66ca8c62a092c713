import { isRecord } from "@grimoire/base";
import { type Answer, group, type Host, neverFailing, type Payload, preferring } from "./host.ts";

const OBSERVED = "Bash|PowerShell|Monitor|Edit|Write|MultiEdit|NotebookEdit";

/** Set when the command is still running, was cut short, or ended with a code that the host chose to forgive. */
const DOUBTS = ["interrupted", "backgroundTaskId", "timedOutAfterMs", "returnCodeInterpretation"];
const FORGIVEN = /(?:^|[;&|\n])\s*(?:grep|rg|find|diff|test|\[|git (?:diff|grep))\s[^;&|\n]*$/;

export function claudeReply({ kind, text }: Answer): Payload {
  switch (kind) {
    case "context":
      return { hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: text } };
    case "deny":
    case "ask":
      return {
        hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: kind, permissionDecisionReason: text },
      };
    case "block":
      return { decision: "block", reason: text };
    case "warn":
      // Context on Stop would make the agent go on.
      return { systemMessage: text };
  }
}

export const claude: Host = {
  name: "claude",
  title: "Claude Code",
  marks: ["CLAUDECODE"],
  settings: { path: ".claude/settings.json" },
  ownServers: ["ide", "claude-in-chrome", "computer-use"],
  events: {
    SessionStart: { name: "SessionStart" },
    PreToolUse: { name: "PreToolUse", matcher: "mcp__.*|WebFetch" },
    PostToolUse: { name: "PostToolUse", matcher: OBSERVED },
    PostToolUseFailure: { name: "PostToolUseFailure", matcher: "Bash|PowerShell" },
    Stop: { name: "Stop" },
  },
  guarded: `mcp__.*|WebFetch|WebSearch|${OBSERVED}`,
  asks: true,
  entry({ matcher, call, local, seconds }) {
    // Copilot runs this file too, with the variable empty, and denies a tool whose hook fails.
    const command = local ? preferring(["$CLAUDE_PROJECT_DIR", "$PWD"], call) : call;
    return group(matcher, { command: neverFailing(command), timeout: seconds });
  },
  // No code is given, but a command that fails fires another event.
  exitCode: (result, command) =>
    isRecord(result) && "stdout" in result && !DOUBTS.some((key) => result[key]) && !FORGIVEN.test(command)
      ? 0
      : undefined,
  reply: claudeReply,
};
