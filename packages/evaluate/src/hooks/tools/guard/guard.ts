import { resolve } from "node:path";
import { attempt, readText, resolveInside, scriptsOf, statusOf } from "@grimoire/base";
import type { ToolCallDecision } from "@grimoire/mediation";
import { PATHS } from "@grimoire/standard/internal/files";
import { readNote, writeNote } from "../../../notes/notes.ts";
import type { HookCall } from "../../call.ts";
import { conversationOf, notePath } from "../../conversation.ts";
import type { Answer } from "../../hosts/host.ts";
import { textAt } from "../../payload.ts";
import type { ToolRules } from "../rules.ts";
import { commandLineOf, type ToolUse, targetsOf } from "../tool-use.ts";
import type { Effects } from "./effects.ts";

/** Every command that reads the web holds one of these. */
const MAY_READ = /fetch|curl|wget|http|xh|invoke-|iwr|irm|\bgh\b|glab|knowledge|context/i;
/** The tools of `grimoire mcp serve`, which do what the agent's own `grimoire` commands do. */
const OWN_TOOL = /grimoire_(?:standard_(?:verify|audit|score|gate)|excuse|providers_status|web_fetch)$/;
const QUOTES_KNOWLEDGE = /(?:knowledge_search|task_context)$/;

const hasOutsideCopies = (root: string): boolean =>
  statusOf(resolve(root, PATHS.runs, "knowledge/copies")) !== undefined;

/**
 * Once a conversation has read outside content, a consequential call needs the person. The read is noted before it
 * happens, so that a call made beside it is already held.
 */
export async function guardCall(
  call: HookCall,
  tool: ToolUse,
  rules: ToolRules,
  decision: ToolCallDecision | undefined,
): Promise<Answer | undefined> {
  const note = notePath(conversationOf(call), "untrusted");
  // A conversation that enters a worktree has left its note where it started.
  const read = [call.root, call.env.CLAUDE_PROJECT_DIR]
    .map((root) => root && textAt(readNote(root, note), "read"))
    .find(Boolean);
  const { reads, consequence } = decision
    ? effectsOfMcp(call, tool, rules, decision)
    : await effectsOf(call, tool, rules, !!read);

  if (read && consequence)
    return (await import("./hold.ts")).holdCall(call, tool, { read, consequence, mode: rules.afterUntrusted });
  if (read || !reads || writeNote(call.root, note, { read: reads })) return undefined;
  return { kind: "deny", text: `Outside content cannot be read here, because ${note} cannot be written to say so.` };
}

async function effectsOf(call: HookCall, tool: ToolUse, rules: ToolRules, hasRead: boolean): Promise<Effects> {
  if (tool.kind === "fetch") return { reads: "a web page" };
  if (tool.kind === "search") return { reads: "a web search" };
  if (tool.kind === "shell" && tool.input.ws) return { reads: "a WebSocket" };
  const line = tool.kind === "write" ? undefined : (commandLineOf(tool) ?? "");
  if (!hasRead && !MAY_READ.test(line ?? "")) return {};

  const { root, payload } = call;
  const cwd = resolve(
    root,
    textAt(payload, "cwd") ?? ".",
    textAt(tool.input, "workdir", "dir_path", "working_directory") ?? ".",
  );
  const manifest = attempt(() => readText(cwd, "package.json"));
  const place = {
    root,
    cwd,
    policyFiles: rules.files,
    follow: (path: string) => resolveInside(root, path),
    scripts: scriptsOf(typeof manifest === "string" ? manifest : ""),
    hasOutsideCopies: hasOutsideCopies(root),
  };
  const { effectsOfEdit, effectsOfLine } = await import("./effects.ts");
  return line === undefined ? effectsOfEdit(targetsOf(tool), place) : effectsOfLine(line, place);
}

function effectsOfMcp(
  { root }: HookCall,
  { name }: ToolUse,
  { servers }: ToolRules,
  decision: ToolCallDecision,
): Effects {
  if (decision.verdict === "not_mcp") return {};
  const server = "server" in decision ? decision.server : undefined;
  if (server === "grimoire" || OWN_TOOL.test(name)) {
    if (QUOTES_KNOWLEDGE.test(name) && hasOutsideCopies(root)) return { reads: "indexed outside sources" };
    return name.endsWith("grimoire_web_fetch") ? { reads: "a web page" } : {};
  }
  const readOnly = "read_only" in decision;
  return {
    reads: untrustedAnswer(server, servers),
    consequence: readOnly ? undefined : "to an MCP tool that may write",
  };
}

/** Where the host does not name the server, it may be any. */
function untrustedAnswer(server: string | undefined, servers: ToolRules["servers"]): string | undefined {
  const marked = servers.find((entry) => entry.untrusted && (server === undefined || entry.server === server));
  return marked && `an answer of the MCP server ${marked.server}`;
}
