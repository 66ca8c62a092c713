import { isRecord } from "@grimoire/base";
import { claudeReply } from "./claude.ts";
import { type Host, neverFailing, preferring } from "./host.ts";

export const copilot: Host = {
  name: "copilot",
  title: "GitHub Copilot",
  marks: ["COPILOT_CLI"],
  settings: {
    path: ".github/hooks/grimoire.json",
    header: { version: 1 },
    trust: "Copilot runs a project's hooks only in a folder that you have trusted.",
  },
  ownServers: ["github-mcp-server"],
  events: {
    SessionStart: { name: "sessionStart" },
    // A server's tool is named `<server>-<tool>`.
    PreToolUse: { name: "preToolUse", matcher: ".+-.+|mcp__.*|web_fetch" },
    PostToolUse: { name: "postToolUse", matcher: "bash|powershell|create|edit|apply_patch" },
    PostToolUseFailure: { name: "postToolUseFailure", matcher: "bash|powershell" },
    Stop: { name: "agentStop" },
  },
  guarded: ".+-.+|mcp__.*|web_fetch|web_search|bash|powershell|write_bash|write_powershell|create|edit|apply_patch",
  asks: true,
  entry({ matcher, call, local, seconds }) {
    const command = neverFailing(call);
    return {
      type: "command",
      bash: local ? preferring(["$PWD"], command) : command,
      powershell: local ? `$env:PATH = "$PWD\\node_modules\\.bin;$env:PATH"; ${command}` : command,
      cwd: ".",
      ...(matcher && { matcher }),
      timeoutSec: seconds,
    };
  },
  exitCode(result) {
    // A "success" result may have failed, so only the trailer counts.
    const text = isRecord(result) ? (result.textResultForLlm ?? result.text_result_for_llm) : undefined;
    const code = /<[^<>]*with exit code (-?\d+)>\s*$/.exec(String(text).slice(-200))?.[1];
    return code === undefined ? undefined : Number(code);
  },
  reply(answer, payload) {
    const { kind, text } = answer;
    const own = {
      context: { additionalContext: text },
      deny: { permissionDecision: "deny", permissionDecisionReason: text },
      ask: { permissionDecision: "ask", permissionDecisionReason: text },
      block: { decision: "block", reason: text },
      warn: undefined,
    }[kind];
    // VS Code reads the same file with its own contract. A payload that names its event may be from either.
    if (!(payload.hook_event_name ?? payload.hookEventName)) return own;
    return {
      ...own,
      ...(kind === "block" ? { hookSpecificOutput: { hookEventName: "Stop", ...own } } : claudeReply(answer)),
    };
  },
};
