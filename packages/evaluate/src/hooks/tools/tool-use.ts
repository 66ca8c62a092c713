import type { Payload } from "../hosts/host.ts";
import { recordOf, textAt } from "../payload.ts";

const KINDS = [
  ["shell", /^(?:bash|powershell|shell|monitor|run_shell_command|run_?in_?terminal|create_and_run_task)$/i],
  // Text for a shell that is already open. It may be a command, or the answer to a prompt for a password.
  ["keys", /^(?:write_(?:bash|powershell)|send_to_terminal)$/i],
  ["fetch", /^(?:web_?fetch|fetch_webpage)$/i],
  ["search", /^(?:google_)?web_?search$/i],
  ["write", /write|edit|create|replace|apply_?patch|delete/i],
] as const;

const TARGET_KEYS = ["file_path", "filePath", "path", "notebook_path", "target_file", "filename"];
const PATCH_TARGET = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\r?$/gm;

export interface ToolUse {
  name: string;
  /** Undefined for a tool that does not concern us. */
  kind: "mcp" | (typeof KINDS)[number][0] | undefined;
  input: Payload;
  /** The input as it came, for a tool that takes bare text. */
  rawInput: unknown;
  result: unknown;
  /** The MCP server, where the host names it. */
  server: string | undefined;
  /** The server's own name for the tool, where the host gives it. Gemini CLI shortens a long `name`. */
  serverTool: string | undefined;
}

export function toolUseOf(payload: Payload): ToolUse {
  const rawInput = payload.tool_input ?? payload.toolInput ?? payload.toolArgs ?? payload.input ?? payload.arguments;
  const { tool_response, toolResponse, tool_result, toolResult, tool_output, result } = payload;
  const name = textAt(payload, "tool_name", "toolName", "tool") ?? "";
  const server =
    textAt(payload, "mcp_server_name") ??
    textAt(recordOf(payload.mcp_server), "name") ??
    textAt(recordOf(payload.mcp_context), "server_name");
  // This event of Cursor's gives the tool's bare name.
  const isBare = payload.hook_event_name === "beforeMCPExecution" || "mcp_server_name" in payload;
  // Copilot CLI, whose key is `toolName`, names a server's tool `<server>-<tool>`.
  const isMcp = server || isBare || /^mcp[_:]/i.test(name) || textAt(payload, "toolName")?.includes("-");
  return {
    name: isBare ? `MCP:${name}` : name,
    kind: isMcp ? "mcp" : KINDS.find(([, names]) => names.test(name))?.[0],
    input: recordOf(rawInput),
    rawInput,
    result: tool_response ?? toolResponse ?? tool_result ?? toolResult ?? tool_output ?? result,
    server,
    serverTool: isBare ? name : textAt(recordOf(payload.mcp_context), "tool_name"),
  };
}

export function commandLineOf({ kind, input }: ToolUse): string | undefined {
  // A task of VS Code has its arguments apart.
  const { command, args } = recordOf(input.task);
  if (typeof command === "string") return [command, args ?? []].flat().join(" ");
  if (kind === "keys") return textAt(input, "input", "command")?.replaceAll("{enter}", "\n");
  return textAt(input, "command", "cmd", "commandLine", "script");
}

/** The files that a writing tool names, as it names them. */
export function targetsOf({ name, input, rawInput }: ToolUse): string[] {
  const edits = [input.edits, input.replacements].flatMap((list) => (Array.isArray(list) ? list.map(recordOf) : []));
  const named = [input, ...edits].flatMap((fields) => textAt(fields, ...TARGET_KEYS) ?? []);
  if (named.length > 0 && !/patch/i.test(name)) return named;
  const patch = textAt(input, "command", "input", "patch", "patchText") ?? String(rawInput);
  return [...named, ...Array.from(patch.matchAll(PATCH_TARGET), ([, path = ""]) => path)];
}
