import { oneLine, shellWord } from "@grimoire/base";
import {
  checkMediation,
  type Discovery,
  discoverMcpServers,
  type MediationFault,
  type UnreadableSource,
} from "@grimoire/mediation";
import { type Fault, fault, type Locator } from "../findings/finding.ts";
import type { Project } from "../project/project.ts";
import { isFilled } from "./fields.ts";

const UNREADABLE: Record<UnreadableSource["reason"], string> = {
  invalid_syntax: "its syntax is invalid",
  wrong_shape: "it does not have the shape of such a file",
  too_large: "it is past the size limit",
  not_a_file: "it is not a file",
  read_failed: "it could not be opened",
};

/** A server's name as a registry can hold it and a person can type it. */
export const registrable = (name: string): string => oneLine(name.normalize("NFC")) || "(unnamed)";

export async function configuredServers({ root, home, env }: Project): Promise<Discovery> {
  const { servers, unreadable } = await discoverMcpServers({ root, home, env });
  return { servers: servers.map((server) => ({ ...server, name: registrable(server.name) })), unreadable };
}

/** The rule tools.mediated-before-use. A required registry that is gone or unreadable declares nothing. */
export async function checkMcpServers(project: Project): Promise<Fault[]> {
  const { exists, data, at } = project.yaml("tool_registry");
  if (!exists && !project.requires("tool_registry")) return [];

  const written = (text: string | undefined) => (isFilled(text) ? text : undefined);
  const found = checkMediation({
    discovery: await configuredServers(project),
    registry: data?.mcp_servers?.map((entry) => ({
      ...entry,
      risk: written(entry.risk),
      out_of_scope_reason: written(entry.out_of_scope_reason),
    })),
    enabledHosts: project.yaml("project_context").data?.hosts?.enabled,
  });
  // A server that only the knowledge index starts is in no host's configuration, and is still in use.
  const indexed = (project.yaml("knowledge_source_registry").data?.sources ?? [])
    .filter(({ type, enabled }) => type === "mcp" && enabled !== false)
    .map(({ server, id }) => server ?? id);
  return found
    .filter((one) => one.id !== "mediation.registry_stale" || !indexed.includes(one.name))
    .map((one) => ({ ...faultOf(one, at, project.root), ...(one.advisory && { severity: "warning" }) }));
}

function faultOf(found: MediationFault, at: Locator, root: string): Fault {
  if (found.id === "mediation.source_unreadable") {
    const { source, host, line, reason } = found;
    return fault(found.id, at("mcp_servers"), {
      source: line ? `${source}:${line}` : source,
      host,
      reason: UNREADABLE[reason],
    });
  }
  const server = found.name;
  switch (found.id) {
    case "mediation.registry_stale":
      return fault(found.id, at("mcp_servers", found.index), { server });
    case "mediation.out_of_scope_without_reason":
      return fault(found.id, at("mcp_servers", found.index, "out_of_scope_reason"), { server });
    case "mediation.server_risk_missing":
      return {
        ...fault(found.id, at("mcp_servers", found.index, "risk"), { server }),
        remedy: declareCommand(server, "--risk high", root),
      };
    case "mediation.server_undeclared": {
      const { host, scope, source } = found;
      const remedy = declareCommand(server, "--risk high --scopes read,write", root);
      return { ...fault(found.id, at("mcp_servers"), { server, host, scope, source }), remedy };
    }
  }
}

/** A name that starts with a dash goes last, where it cannot be taken for an option. */
function declareCommand(server: string, flags: string, root: string): string {
  const [name, options] = [shellWord(server), `${flags} --project-root ${shellWord(root)}`];
  return `grimoire mcp declare ${server.startsWith("-") ? `${options} -- ${name}` : `${name} ${options}`}`;
}
