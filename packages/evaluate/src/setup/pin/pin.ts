import { failure, oneLine, shellWord } from "@grimoire/base";
import { decideServerCall, declaredServers, diffTools, type PinnedTool, type RegistryEntry } from "@grimoire/mediation";
import { declareMcpServer, type McpPinReport } from "@grimoire/standard";
import { openProject, type Project, soundData } from "@grimoire/standard/internal/project";
import { type PinOptions, reach } from "./reach.ts";

export type { PinOptions };

type Outcome = McpPinReport["servers"][number];
type Entry = RegistryEntry & { server: string; timeout_s?: number };

/** Connects to a declared server and records its tools in the tool registry. No tool is called. */
export async function pinMcpServer(options: PinOptions): Promise<McpPinReport> {
  const project = openProject(options);
  if (options.server === undefined) throw failure("usage", "Which server?", "grimoire mcp pin <server>");
  const entry = entryNamed(project, options.server);
  const { server } = entry;
  const found = await reachEntry(project, entry, options);
  if ("problem" in found) throw failure("server_unreachable", found.problem, found.remedy);

  const { home, env, root } = project;
  const { path } = await declareMcpServer({ root, home, env, server, pinnedTools: found.tools });
  const outcome = { ...compared(entry, found), denied: deniedBy({ ...entry, pinned_tools: found.tools }, found.tools) };
  const isSame = entry.pinned_tools && outcome.changes.length === 0;
  return {
    ok: true,
    path,
    enforced: project.enforce,
    servers: [{ ...outcome, status: isSame ? "unchanged" : "pinned" }],
  };
}

/** Connects to pinned servers and compares their tools with the pins. It writes nothing. */
export async function checkMcpPins(options: PinOptions = {}): Promise<McpPinReport> {
  const project = openProject(options);
  const { server, url, command = [] } = options;
  if (server === undefined && (url !== undefined || command.length > 0)) {
    throw failure("usage", "An address or a command is that of one server.", "Name the server.");
  }
  const entries = server === undefined ? entriesOf(project) : [entryNamed(project, server)];
  const pinned = entries.filter(({ pinned_tools }) => pinned_tools);
  if (pinned.length === 0) {
    const remedy = `grimoire mcp pin ${server === undefined ? "<server>" : shellWord(server)}`;
    throw failure("not_pinned", server === undefined ? "No server is pinned." : `${server} is not pinned.`, remedy);
  }

  const servers: Outcome[] = [];
  for (const entry of pinned) servers.push(await check(project, entry, options));
  const ok = servers.every(({ status }) => status === "unchanged" || status === "absent");
  return { ok, path: project.pathOf("tool_registry"), enforced: project.enforce, servers };
}

async function check(project: Project, entry: Entry, options: PinOptions): Promise<Outcome> {
  const { server, scope } = entry;
  const found = await reachEntry(project, entry, options);
  if ("problem" in found) {
    const { isConfigured, ...why } = found;
    const mayLack = options.server === undefined && !isConfigured && (scope ?? "project") !== "project";
    const unknown = { server, tools: 0, changes: [], denied: [] };
    return mayLack ? { ...unknown, status: "absent" } : { ...unknown, status: "unreachable", ...why };
  }
  const outcome = { ...compared(entry, found), denied: deniedBy(entry, found.tools) };
  if (outcome.changes.length === 0) return { ...outcome, status: "unchanged" };
  return { ...outcome, status: "changed", remedy: `Review them, then run: grimoire mcp pin ${shellWord(server)}` };
}

const reachEntry = (project: Project, { server, timeout_s }: Entry, options: PinOptions) =>
  reach(project, { ...options, server, timeoutMs: options.timeoutMs ?? (timeout_s && timeout_s * 1000) });

const compared = ({ server, pinned_tools }: Entry, found: { tools: PinnedTool[]; source: string | undefined }) => ({
  server,
  ...(found.source && { source: found.source }),
  tools: found.tools.length,
  changes: diffTools(pinned_tools ?? [], found.tools),
});

const deniedBy = (entry: Entry, tools: PinnedTool[]): string[] =>
  tools
    .map(({ name }) => name)
    .filter((tool) => decideServerCall({ server: entry.server, tool, registry: [entry] }).verdict === "undeclared");

function entriesOf(project: Project): Entry[] {
  const declared = declaredServers(soundData(project.yaml("tool_registry"))?.mcp_servers);
  return [...declared].flatMap(([server, { entry }]) => (entry.out_of_scope ? [] : { ...entry, server }));
}

function entryNamed(project: Project, given: string): Entry {
  const name = oneLine(given.normalize("NFC"));
  const entry = entriesOf(project).find(({ server }) => server === name);
  if (entry) return entry;
  throw failure(
    "unknown_server",
    `${project.pathOf("tool_registry")} does not declare ${name}, or has it out of scope.`,
    `grimoire mcp declare ${shellWord(name)} --risk high --scopes read`,
  );
}
