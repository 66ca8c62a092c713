/** An agent host whose MCP configuration is read. */
export type HostId =
  "claude" | "codex" | "gemini" | "cursor" | "copilot" | "vscode" | "windsurf" | "claude-desktop" | "opencode";

/** Who has the server: everyone with the repository, one person, or everyone on one machine. */
export type McpScope = "project" | "user" | "system";

export type Origin = {
  host: HostId;
  scope: McpScope;
  /** The file: relative to the root in project scope, `~/…` under the home, else absolute. */
  source: string;
};

/** A server that a configuration file defines. Nothing of its definition is kept. */
export interface McpServer extends Origin {
  name: string;
  /** True only for a switch that `host` is known to honour. */
  disabled: boolean;
}

/** A file that exists but whose servers are unknown. It never quotes the file. */
export interface UnreadableSource extends Origin {
  reason: "invalid_syntax" | "wrong_shape" | "too_large" | "not_a_file" | "read_failed";
  /** The line of a syntax error, from 1. */
  line?: number;
}

/** What the hosts' configuration files hold. */
export interface Discovery {
  servers: McpServer[];
  unreadable: UnreadableSource[];
}
