import type { HostId } from "./discovery.ts";
import { declaredServers, type RegistryEntry } from "./registry.ts";
import { namingOf, serverCandidates } from "./tool-names.ts";

/** A call as a host's before-tool hook sees it, with the registry to hold it to. */
export interface ToolCall {
  host: HostId;
  toolName: string;
  /** The server, where the host names it: Claude Code's `mcp_server.name`, Gemini's `mcp_context.server_name`. */
  serverName?: string;
  /** The tool registry's `mcp_servers`. Absent, it declares nothing. */
  registry?: readonly (RegistryEntry | null | undefined)[];
}

/**
 * Where a call goes. `unknown` means that the name does not say; `ambiguous`, that it could be split another way,
 * so that `server` is a best reading.
 */
export type ToolCallDecision =
  | { verdict: "not_mcp" | "unknown" }
  | { verdict: "undeclared"; server: string; ambiguous?: true }
  | { verdict: "declared" | "out_of_scope"; server: string; index: number; ambiguous?: true };

/** Says whether a tool call goes to a declared server. Pure: it reads no file. */
export function decideToolCall({ host, toolName, serverName, registry }: ToolCall): ToolCallDecision {
  const declared = declaredServers(registry);
  const decide = (server: string) => {
    const found = declared.get(server);
    if (!found) return { verdict: "undeclared", server } as const;
    return { verdict: found.entry.out_of_scope ? "out_of_scope" : "declared", server, index: found.index } as const;
  };

  const named = serverName?.trim();
  // A plugin's server may be reported without its plugin, and must not pass for a declared namesake.
  const lacksPlugin = toolName.startsWith("mcp__plugin_") && !named?.startsWith("plugin:");
  if (named && !lacksPlugin) return decide(named);

  const naming = namingOf(host, toolName);
  if (!naming) return { verdict: "not_mcp" };

  const candidates = serverCandidates(naming, toolName);
  const doubt = candidates.length > 1 ? { ambiguous: true as const } : {};
  const names = [...declared.keys()];
  for (const candidate of candidates.toReversed()) {
    const matches = names.filter((name) => naming.spell(name).includes(candidate));
    const server = matches.includes(candidate) ? candidate : matches[0];
    if (server) return { ...decide(server), ...doubt, ...(matches.length > 1 && { ambiguous: true }) };
  }
  if (!naming.conclusive) return { verdict: "unknown" };
  return { verdict: "undeclared", server: candidates[0] ?? toolName.slice(naming.prefix.length), ...doubt };
}
