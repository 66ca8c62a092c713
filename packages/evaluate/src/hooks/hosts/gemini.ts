import { isRecord } from "@grimoire/base";
import { claudeReply } from "./claude.ts";
import { group, type Host, neverFailing, preferring } from "./host.ts";

export const gemini: Host = {
  name: "gemini",
  title: "Gemini CLI",
  marks: ["GEMINI_CLI"],
  settings: {
    path: ".gemini/settings.json",
    allowsComments: true,
    trust: "Gemini CLI runs a project's hooks only in a folder that you have trusted.",
  },
  events: {
    SessionStart: { name: "SessionStart" },
    PreToolUse: { name: "BeforeTool", matcher: "^(mcp_.*|web_fetch)$" },
    PostToolUse: { name: "AfterTool", matcher: "^(run_shell_command|write_file|replace)$" },
    Stop: { name: "AfterAgent" },
  },
  guarded: "^(mcp_.*|web_fetch|google_web_search|run_shell_command|write_file|replace)$",
  entry: ({ event, matcher, call, local, seconds }) =>
    group(matcher, {
      name: `grimoire-${event}`,
      command: neverFailing(local ? preferring(["$PWD"], call) : call),
      timeout: seconds * 1000,
    }),
  exitCode(result) {
    const text = isRecord(result) && typeof result.llmContent === "string" ? result.llmContent : "";
    const code = [...text.matchAll(/^Exit Code: (-?\d+)$/gm)].at(-1)?.[1];
    if (code) return Number(code);
    // Zero is left unsaid, so it can be inferred only from a whole report that was not summarised.
    const whole =
      /^(?:<untrusted_context>\s*)?Output: /.test(text) && !/^(?:Signal|Error|Background PIDs): /m.test(text);
    return whole ? 0 : undefined;
  },
  // It knows "ask" too, but a headless run then waits for ever, and a hook cannot tell that it is in one.
  reply: (answer) =>
    answer.kind === "deny" || answer.kind === "block" ? { decision: "deny", reason: answer.text } : claudeReply(answer),
};
