import { existingFolder } from "@grimoire/base";
import { declaredServers } from "@grimoire/mediation";
import { configuredServers, registrable } from "../checks/mediation.ts";
import { editText } from "../files/lock.ts";
import { findRoot } from "../files/root.ts";
import type { McpDeclaration, McpServerList } from "../generated/results.ts";
import { artifactType } from "../profiles/map.ts";
import { soundData, workingTree } from "../project/artifact.ts";
import { openProject, type ProjectOptions, projectAt } from "../project/project.ts";
import { declareIn, type ServerTerms } from "./mcp-entry.ts";
import { renderArtifact, templateValues } from "./values.ts";

export interface DeclareMcpOptions extends ProjectOptions, ServerTerms {}

/** The MCP servers that hosts would load here, and whether the registry declares each. The folder need not be enrolled. */
export async function listMcpServers(options: ProjectOptions = {}): Promise<McpServerList> {
  const root = existingFolder(options.root ?? findRoot(".") ?? ".");
  const project = projectAt(root, options, workingTree(root));
  const registry = project.yaml("tool_registry");
  const declared = declaredServers((registry.data ?? soundData(registry))?.mcp_servers);
  const { servers, unreadable } = await configuredServers(project);
  return { servers: servers.map((server) => ({ ...server, declared: declared.has(server.name) })), unreadable };
}

/** Adds a server to the tool registry, or updates its entry. What is not given stays, and what is blank is filled in. */
export async function declareMcpServer(options: DeclareMcpOptions): Promise<McpDeclaration> {
  const project = openProject(options);
  const type = artifactType(project.map, "tool_registry");
  const server = options.server.trim() && registrable(options.server);
  const [{ servers }, values] = await Promise.all([configuredServers(project), templateValues(project)]);

  const scopes = servers.filter(({ name }) => name === server).map(({ scope }) => scope);
  const defaults = {
    owner: values.owner || project.env.USER || project.env.USERNAME || `${project.name} maintainers`,
    scope: scopes.includes("project") ? undefined : scopes[0],
  };
  let entry = { id: "", isNew: false };
  const changed = await editText(project.root, type.path, (text = renderArtifact(project, type, values)) => {
    const declared = declareIn(text, type.path, { ...options, server }, defaults);
    entry = declared;
    return declared.text;
  });
  const change = entry.isNew ? "added" : changed ? "updated" : "unchanged";
  return { server, id: entry.id, change, configured: scopes.length > 0, path: type.path };
}
