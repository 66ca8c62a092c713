import { attempt, GrimoireError, readText } from "@grimoire/base";
import { declaredServers } from "@grimoire/mediation";
import { PATHS } from "@grimoire/standard/internal/files";
import type { Fault } from "@grimoire/standard/internal/findings";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import type { Site } from "../call.ts";
import type { ToolRules } from "./rules.ts";

/** What the rules are read from, beside the manifest. */
export function policyFiles(site: Site): string[] {
  const project = openProject(site);
  const map = project.yaml("standard_profile").data?.profile_map ?? PATHS.profileMap;
  return [map, project.pathOf("tool_registry"), project.pathOf("prompt_firewall")];
}

/** The slow way to the rules. */
export function readRules(site: Site): Omit<ToolRules, "files"> {
  const project = openProject(site);
  return {
    servers: serversOf(project),
    redirectsFetch: project.enforce && project.yaml("prompt_firewall").exists,
    afterUntrusted: afterUntrusted(project),
  };
}

/** A value of the wrong type is read as absent. Here that would lift a restriction, so it counts as the strictest. */
const isMistyped = (faults: Fault[], place: string): boolean =>
  faults.some(({ values }) => String(values.problem).startsWith(`${place} must`));

/** Only what a decision needs, since the note is read before every call. */
function serversOf(project: Project): ToolRules["servers"] {
  const { data, faults } = project.yaml("tool_registry");
  return Array.from(declaredServers(data?.mcp_servers), ([server, { entry, index }]) => {
    const mistyped = (key: string) => isMistyped(faults, `mcp_servers[${index}].${key}`);
    const pins = entry.pinned_tools ?? (mistyped("pinned_tools") ? [] : undefined);
    return {
      server,
      out_of_scope: entry.out_of_scope,
      scopes: entry.scopes,
      untrusted: entry.untrusted ?? mistyped("untrusted"),
      pinned_tools: pins?.map(({ name, annotations }) => ({
        name,
        annotations: { readOnlyHint: annotations?.readOnlyHint },
      })),
    };
  });
}

/** A firewall that has the key and cannot be read denies. */
function afterUntrusted(project: Project): ToolRules["afterUntrusted"] {
  const { data, faults, path } = project.yaml("prompt_firewall");
  if (data) return data.after_untrusted ?? (isMistyped(faults, "after_untrusted") ? "deny" : undefined);
  return /^after_untrusted\s*:/m.test(String(attempt(() => readText(project.root, path)))) ? "deny" : undefined;
}

/** Whether the hooks must see what `after_untrusted` holds. A folder that cannot be opened as a project has no such key. */
export function needsGuard(root: string): boolean {
  try {
    return afterUntrusted(openProject({ root })) !== undefined;
  } catch (error) {
    if (error instanceof GrimoireError) return false;
    throw error;
  }
}
