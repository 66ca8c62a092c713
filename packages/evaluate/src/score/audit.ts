import { GrimoireError } from "@grimoire/base";
import { type AuditReport, dispatchStats, listMcpServers, type TaskOptions } from "@grimoire/standard";
import { traceProject, verifyProject } from "@grimoire/standard/internal/checks";
import { openProject } from "@grimoire/standard/internal/project";
import { findTask } from "@grimoire/standard/internal/tasks";
import { lastGate } from "../notes/last-gate.ts";
import { repositoryOf } from "./audit-origin.ts";
import { auditTasks } from "./audit-tasks.ts";
import { auditWaivers } from "./audit-waivers.ts";
import { scoreOf } from "./score.ts";

/**
 * The verdict of `verify`, with the score, the traceability, every task's proofs, the MCP servers and the dispatch
 * figures. Runs no command of the project, writes nothing.
 */
export async function auditProfile(options: TaskOptions = {}): Promise<AuditReport> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const same = { ...options, root: project.root, taskId: task.id };
  const report = await verifyProject(project, task);
  const { schema: _, warnings: __, ...verified } = report;

  const unavailable: AuditReport["unavailable"] = [];
  /** A broken file is what an audit is for: it empties its section, and says why. */
  const without = (section: "mcp" | "dispatch") => (error: unknown) => {
    if (!(error instanceof GrimoireError)) throw error;
    unavailable.push({ section, message: error.message, remedy: error.remedy });
    return null;
  };

  return {
    schema: "grimoire.standard-audit/v1",
    ...verified,
    project: project.name,
    repository: await repositoryOf(project),
    gate: lastGate(project),
    generated_at: project.now().toISOString(),
    score: scoreOf(project, verified.checks, task),
    traceability: traceProject(project, report),
    tasks: await auditTasks(project),
    waivers: auditWaivers(project),
    mcp: await listMcpServers(same).catch(without("mcp")),
    dispatch: await dispatchStats(same).catch(without("dispatch")),
    unavailable,
  };
}
