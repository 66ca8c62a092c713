import { failure, maskSecrets } from "@grimoire/base";
import { type PinnedTool, pinTools } from "@grimoire/mediation";
import { findConnections, type ServerConnection } from "@grimoire/mediation/internal";
import type { ProjectOptions } from "@grimoire/standard";
import type { Project } from "@grimoire/standard/internal/project";

export interface PinOptions extends ProjectOptions {
  /** Its name in the tool registry. Pinning needs it; a check without it covers every pinned server. */
  server?: string | undefined;
  /** The host whose definition is used. Default: a definition that is switched on, the project's first. */
  host?: string | undefined;
  /** The program and its arguments, in place of a host's definition. */
  command?: readonly string[] | undefined;
  /** The address, in place of a host's definition. */
  url?: string | undefined;
  /** For each server. Default: its entry's `timeout_s`, else 30 s. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

type Way = Pick<ServerConnection, "transport" | "unset"> & { source?: string };

/** A server's tools as they are now, or why they are unknown. */
export type Reached =
  { tools: PinnedTool[]; source: string | undefined } | { problem: string; remedy: string; isConfigured: boolean };

export async function reach(project: Project, options: PinOptions & { server: string }): Promise<Reached> {
  const { server, host, timeoutMs = 30_000, signal } = options;
  const { GRIMOIRE_SIGNING_KEY: _, ...env } = project.env;
  const way = givenWay(project, options) ?? (await configuredWay({ ...project, env }, options));
  if (!way) {
    const problem = `No file of ${host ?? "a host"} says how to start or reach ${server}.`;
    return { problem, remedy: "See grimoire mcp list, or give --url, or the command after --.", isConfigured: false };
  }

  signal?.throwIfAborted();
  const tools = await (await import("./list-tools.ts")).listTools(way.transport, { env, timeoutMs, signal });
  if (signal?.aborted) throw failure("interrupted", `The reading of ${server} was stopped.`, "Nothing was written.");
  if ("failure" in tools) {
    const unset = way.unset.length > 0 && `Set what its definition needs: ${way.unset.join(", ")}.`;
    const remedy =
      unset || `Check ${way.source ? `its definition in ${way.source}` : "what you gave"}, or raise --timeout.`;
    return { problem: `The tools of ${server} are unknown: ${tools.failure}.`, remedy, isConfigured: true };
  }
  const named = tools.map((tool) => ({ ...tool, name: maskSecrets(tool.name, project) }));
  return { tools: pinTools(named), source: way.source };
}

function givenWay({ root }: Project, { command: [command, ...args] = [], url, host }: PinOptions): Way | undefined {
  if ([command, url, host].filter((given) => given !== undefined).length > 1) {
    throw failure("usage", "A host, a URL and a command each say where the server is.", "Give one of them.");
  }
  if (command !== undefined) return { transport: { command, args, env: {}, cwd: root }, unset: [] };
  if (url === undefined) return undefined;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw failure("usage", "The server's address is not an http or https URL.", "Give one such as https://host/mcp.");
  }
  return { transport: { url, headers: {}, sse: false }, unset: [] };
}

async function configuredWay(
  { root, home, env }: Pick<Project, "root" | "home" | "env">,
  { server, host }: PinOptions & { server: string },
): Promise<Way | undefined> {
  const rank = ({ disabled, scope }: ServerConnection) => (disabled ? 2 : 0) + (scope === "project" ? 0 : 1);
  return (await findConnections({ root, home, env, server }))
    .filter((connection) => host === undefined || connection.host === host)
    .sort((a, b) => rank(a) - rank(b))[0];
}
