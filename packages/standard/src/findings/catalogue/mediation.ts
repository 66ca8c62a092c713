import type { Entries } from "../entry.ts";

export const MEDIATION_CHECKS = {
  "mediation.server_undeclared": {
    severity: "strict",
    explanation:
      "An agent can reach an MCP server that the tool registry lacks. A personal server of a host other than Claude Code only warns, unless hosts.enabled in project-context.yaml lists that host.",
    message: "The MCP server {server} ({host}, {scope} scope, in {source}) is not declared.",
    remedy: "grimoire mcp declare {server} --risk high --scopes read,write --project-root {root}",
  },
  "mediation.server_risk_missing": {
    severity: "strict",
    explanation: "A configured MCP server is in the tool registry without a risk.",
    message: "The MCP server {server} is declared without a risk.",
    remedy: "grimoire mcp declare {server} --risk high --project-root {root}",
  },
  "mediation.out_of_scope_without_reason": {
    severity: "strict",
    explanation: "A configured MCP server is set out of scope, and nothing says why.",
    message: "The MCP server {server} is out of scope without a reason.",
    remedy: "Set out_of_scope_reason on this entry.",
  },
  "mediation.registry_stale": {
    severity: "strict",
    explanation:
      "The tool registry declares an MCP server that no host is configured with. It is not judged while a source is unreadable.",
    message: "The MCP server {server} is declared, but no host is configured with it.",
    remedy:
      "Remove the entry. If the server is personal, or comes with an account, set scope: user or scope: account on it.",
  },
  "mediation.source_unreadable": {
    severity: "production",
    explanation: "A host's MCP configuration exists and cannot be read, so the servers in it are unknown.",
    message: "The MCP servers of {host} in {source} are unknown: {reason}.",
    remedy: "Correct that file, or remove it.",
  },
} as const satisfies Entries;
