import { GrimoireError, maskSecrets, oneLine, shellWord } from "@grimoire/base";
import type { ToolCallDecision } from "@grimoire/mediation";
import { judgeAll } from "@grimoire/standard/internal/checks";
import { fault } from "@grimoire/standard/internal/findings";
import { recentEvents, recordEvent } from "@grimoire/standard/internal/journals";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import type { HookCall } from "../call.ts";
import type { Answer } from "../hosts/host.ts";
import { recordOf } from "../payload.ts";
import { currentTask } from "../task-cache.ts";
import { logActions } from "./after-tool.ts";
import type { ToolUse } from "./tool-use.ts";

const UNDECLARED = "hook.undeclared_server";

type Undeclared = Extract<ToolCallDecision, { verdict: "undeclared" }>;

/** A call to a server that the tool registry lacks, or to a tool that its pin does not allow, is recorded, and denied where hooks block. */
export async function judgeUndeclared(
  call: HookCall,
  tool: ToolUse,
  decision: Undeclared,
): Promise<Answer | undefined> {
  const project = openProject(call);
  const { exists, data, faults, path, at } = project.yaml("tool_registry");
  const host = call.host.name;
  const server = oneLine(decision.server);
  const mediated = exists || project.requires("tool_registry");
  const undeclared = fault("mediation.server_undeclared", at("mcp_servers"), {
    server,
    host,
    scope: "any",
    source: path,
  });
  const [finding] = judgeAll(project, { state: "in_progress" }, [{ ...undeclared, severity: "error" }]);
  const denied = mediated && project.enforce && finding?.severity === "error";

  await record(call, project, { host, server, tool: tool.name, denied }, mediated).catch((error: unknown) => {
    // A log that cannot be written must not let the call through.
    if (!(error instanceof GrimoireError)) throw error;
  });
  if (!denied) return undefined;
  if (decision.reason) return { kind: "deny", text: outsidePin(call, decision, path) };
  if (!data && faults.length > 0) {
    const verify = `grimoire standard verify ${shellWord(call.root)}`;
    return { kind: "deny", text: `${path} cannot be read, so no MCP server counts as declared. Run: ${verify}` };
  }
  const remedy = finding.remedy + (isInNoFile(call, server) ? " --scope account" : "");
  return {
    kind: "deny",
    text: `The MCP server ${server} is not declared in ${path}. If the user agrees to it, run: ${remedy}`,
  };
}

function outsidePin({ root }: HookCall, { server, tool = "", reason }: Undeclared, path: string): string {
  const subject = `The tool ${oneLine(tool)} of the MCP server ${server}`;
  const [problem, verb, flags] =
    reason === "not_pinned"
      ? [`is not in its pin in ${path}`, "pin", ""]
      : [`is not marked read-only, and ${path} only lets agents read there`, "declare", "--scopes read,write "];
  const [name, options] = [shellWord(server), `${flags}--project-root ${shellWord(root)}`];
  const words = server.startsWith("-") ? `${options} -- ${name}` : `${name} ${options}`;
  return `${subject} ${problem}. If the user agrees to it, run: grimoire mcp ${verb} ${words}`;
}

/** A connector of the account, or a server of the host itself. Declared for the project, `verify` would call it stale. */
const isInNoFile = ({ host, payload }: HookCall, server: string): boolean =>
  host.ownServers?.includes(server) ||
  recordOf(payload.mcp_server).source === "claudeai" ||
  /^claude[_.]ai[_ ]/.test(server);

/** The journal is committed, so it takes each tool once. Arguments are never recorded. */
async function record(
  call: HookCall,
  project: Project,
  details: Record<string, string | boolean>,
  journalled: boolean,
) {
  await logActions(call, [{ type: "undeclared_mcp_call", command: maskSecrets(oneLine(`${details.tool}`), call) }]);
  if (!journalled) return;
  const { id } = await currentTask(call);
  const known = recentEvents(call.root).some(
    (event) =>
      event.event_type === UNDECLARED &&
      event.task_id === id &&
      JSON.stringify(event.details) === JSON.stringify(details),
  );
  if (!known) recordEvent(project, UNDECLARED, id, details);
}
