import type { Discovery, McpServer, Origin, UnreadableSource } from "./discovery.ts";
import { declaredServers, isBlank, type RegistryEntry } from "./registry.ts";

/** What `checkMediation` compares. */
export interface MediationInput {
  discovery: Discovery;
  /** The tool registry's `mcp_servers`. Absent, it declares nothing. */
  registry?: readonly (RegistryEntry | null | undefined)[];
  /** The hosts that the project uses. Faults about their personal servers are not advisory. */
  enabledHosts?: readonly string[];
}

/** `advisory` marks a fault that should only warn; `index` is the position of the entry in the registry. */
export type MediationFault = { advisory?: true } & (
  | ({ id: "mediation.source_unreadable" } & UnreadableSource)
  | ({ id: "mediation.server_undeclared"; name: string } & Origin)
  | ({ id: "mediation.server_risk_missing"; name: string; index: number } & Origin)
  | ({ id: "mediation.out_of_scope_without_reason"; name: string; index: number } & Origin)
  | { id: "mediation.registry_stale"; name: string; index: number }
);

/** The five checks of the rule `tools.mediated-before-use`. */
export type MediationCheckId = MediationFault["id"];

const NOT_ON_EVERY_MACHINE = /^\s*(user|system|account)\s*$/i;

/** Holds the registry to the discovered servers: unreadable sources, then one fault at most a name, then stale entries. */
export function checkMediation({ discovery, registry, enabledHosts = [] }: MediationInput): MediationFault[] {
  const declared = declaredServers(registry);
  const isAdvisory = advisoryRule(enabledHosts);
  const mark = (origin: Origin) => (isAdvisory(origin) ? { advisory: true as const } : {});
  const weight = (server: McpServer) => {
    if (isExempt(server)) return 0;
    if (isAdvisory(server)) return 1;
    return server.scope === "project" ? 3 : 2;
  };

  const gravest = new Map<string, McpServer>();
  for (const server of discovery.servers) {
    const rival = gravest.get(server.name);
    if (!rival || weight(server) > weight(rival)) gravest.set(server.name, server);
  }

  const faults: MediationFault[] = discovery.unreadable.map((source) => ({
    id: "mediation.source_unreadable",
    ...source,
    ...mark(source),
  }));

  for (const server of [...gravest.values()].sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name, host, scope, source } = server;
    const subject = { name, host, scope, source, ...mark(server) };
    const declaration = declared.get(name);
    if (declaration) {
      const id = entryFault(declaration.entry);
      if (id) faults.push({ id, ...subject, index: declaration.index });
    } else if (!isExempt(server)) {
      faults.push({ id: "mediation.server_undeclared", ...subject });
    }
  }

  // An unreadable source may hold any server, so no entry can be called stale.
  if (discovery.unreadable.length > 0) return faults;
  for (const [name, { entry, index }] of declared) {
    if (!gravest.has(name) && !NOT_ON_EVERY_MACHINE.test(entry.scope ?? "")) {
      faults.push({ id: "mediation.registry_stale", name, index });
    }
  }
  return faults;
}

function entryFault({ out_of_scope, out_of_scope_reason, risk }: RegistryEntry) {
  if (out_of_scope) return isBlank(out_of_scope_reason) ? "mediation.out_of_scope_without_reason" : undefined;
  return isBlank(risk) ? "mediation.server_risk_missing" : undefined;
}

/** A project's files reach teammates and other hosts, whom the switch may not, so their servers always count. */
const isExempt = ({ disabled, scope }: McpServer) => disabled && scope !== "project";

function advisoryRule(enabledHosts: readonly string[]) {
  const used = new Set(["claude", ...enabledHosts]);
  // VS Code loads Copilot CLI's personal file by default.
  if (used.has("vscode")) used.add("copilot");
  return ({ host, scope }: Origin) => scope === "user" && !used.has(host);
}
