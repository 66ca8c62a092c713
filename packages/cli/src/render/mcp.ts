import type { McpDeclaration, McpServerList } from "@grimoire/standard";
import { lines, notes, type Paint, paragraphs, table } from "./text.ts";

export function renderServers({ servers, unreadable }: McpServerList, paint: Paint): string {
  const rows = servers.map(({ name, host, scope, source, disabled, declared }) => [
    disabled ? `${name} (disabled)` : name,
    declared ? "yes" : "no",
    host,
    scope,
    source,
  ]);
  const errors = unreadable.map(
    ({ host, source, line, reason }) =>
      `${paint.red("error")}  The servers of ${host} in ${source}${line ? `:${line}` : ""} are unknown: ${reason}.`,
  );
  return paragraphs(
    rows.length > 0
      ? table([["SERVER", "DECLARED", "HOST", "SCOPE", "SOURCE"], ...rows], paint)
      : "No MCP server was found.",
    lines(...errors),
    servers.some(({ declared, disabled }) => !declared && !disabled) &&
      `To declare one: ${paint.cyan("grimoire mcp declare <server> --risk <level> --scopes <list>")}`,
  );
}

export function renderDeclaration({ server, id, change, configured, path }: McpDeclaration, paint: Paint): string {
  return lines(
    `${server} is declared as ${id} in ${path} (${change}).`,
    !configured &&
      notes(
        ["No host is configured with it here. Unless its scope is user or account, verify reports it as stale."],
        paint,
      ),
  );
}
