import type { McpDeclaration, McpPinReport, McpServerList } from "@grimoire/standard";
import { lines, notes, type Paint, paragraphs, plural, table } from "./text.ts";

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

export function renderPins({ servers, path, enforced }: McpPinReport, paint: Paint): string {
  const blocks = servers.map(({ server, status, source, tools, changes, denied, problem, remedy }) => {
    const found = `${plural(tools, "tool")}${source ? `, as ${source} defines it` : ""}`;
    const headlines = {
      pinned: `${server} is pinned in ${path}: ${found}.`,
      unchanged: `${paint.green("ok")}  ${server} matches its pin: ${found}.`,
      changed: `${paint.red("error")}  ${server} has changed since it was pinned.`,
      unreachable: `${paint.red("error")}  ${problem}`,
      absent: `${paint.cyan("note")}  ${server} is not on every machine, nor on this one, so it was not checked.`,
    };
    return lines(
      headlines[status],
      ...changes.map(({ tool, change, parts }) =>
        `  ${change.padEnd(7)}  ${tool}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}`.replaceAll("\n", " "),
      ),
      status === "pinned" &&
        denied.length > 0 &&
        notes(
          [`Its scope is read, and these are not marked read-only, so it does not allow them: ${denied.join(", ")}.`],
          paint,
        ),
      remedy,
    );
  });
  const advice =
    "Hooks only record the calls that a pin does not allow. To deny them, take enforce: false out of the manifest.";
  return paragraphs(...blocks, !enforced && notes([advice], paint));
}
