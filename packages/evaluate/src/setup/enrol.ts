import { isFile } from "@grimoire/base";
import { declaredServers } from "@grimoire/mediation";
import { declareMcpServer, type HooksReport, type InitOptions, type InitResult, initProfile } from "@grimoire/standard";
import { aboutToWrite } from "@grimoire/standard/internal/evidence";
import { BOOTSTRAP, PATHS, taskPaths } from "@grimoire/standard/internal/files";
import { openProject } from "@grimoire/standard/internal/project";
import { findTask } from "@grimoire/standard/internal/tasks";
import { hostNamed } from "../hooks/hosts/all.ts";
import { claude } from "../hooks/hosts/claude.ts";
import type { Host } from "../hooks/hosts/host.ts";
import { currentTask } from "../hooks/task-cache.ts";
import { toolRules } from "../hooks/tools/rules.ts";
import { scaffoldTask } from "../tasks/scaffold.ts";

export interface EnrolOptions extends InitOptions {
  /** The task to scaffold, which the ledger or the board must know. Default: `bootstrap`. */
  taskId?: string | undefined;
  /** The hosts to install hooks for: `claude`, `codex`, `gemini`, `cursor`, `copilot` or `opencode`. Default: `claude`. */
  hosts?: readonly string[] | undefined;
  /** True adds Claude Code to `hosts`; false leaves it out. */
  claudeHook?: boolean | undefined;
  /** Also register Grimoire's MCP server with those hosts, and declare it in the tool registry. */
  mcp?: boolean | undefined;
}

/** `initProfile`, and all that a project needs besides: the first task's scaffold, and the agents' hooks. */
export async function enrolProject(options: EnrolOptions = {}): Promise<InitResult> {
  const hosts = chosenHosts(options);
  const taskId = options.taskId ?? BOOTSTRAP;
  // Before anything is written.
  if (taskId !== BOOTSTRAP) findTask(openProject(options), taskId);
  const result = await initProfile(options);
  if (!result.enrolled) return result;
  const { project_root: root, dry_run } = result;
  const scaffolded = dry_run
    ? plannedScaffold(root, taskId)
    : (await scaffoldTask({ ...options, root, taskId })).written;

  const { changeHooks, directiveNeedsReview, hookedHosts } = await import("./install/install.ts");
  const hooks = await changeHooks({ root, env: options.env ?? process.env }, hosts, "install", dry_run);
  const served = options.mcp ? await registerServer({ ...options, root }, hosts) : { edited: [], notices: [] };
  const { stayOutOfTheWay } = await import("./install/guest.ts");
  const told = stayOutOfTheWay(root, [...new Set([...hookedHosts(root), ...hosts])], dry_run);
  // Spares the first session the reading of the manifest and the ledger.
  if (!dry_run && hosts.length > 0) {
    const { env, now } = openProject({ ...options, root });
    await currentTask({ root, env, now });
    await toolRules({ root, env, now });
  }
  const activation = dry_run ? undefined : claudeActivation(hooks);
  return {
    ...result,
    written: [
      ...new Set([
        ...result.written,
        ...scaffolded,
        ...(scaffolded.length > 0 ? [PATHS.journal] : []),
        ...hooks.written,
        ...served.edited,
        ...told.edited,
      ]),
    ],
    notices: [...result.notices, ...hooks.notices, ...served.notices, ...told.notices],
    ...(activation && { claude_activation: { ...activation, context_needs_review: directiveNeedsReview(root) } }),
  };
}

async function registerServer({ dryRun = false, ...options }: EnrolOptions & { root: string }, hosts: readonly Host[]) {
  if (hosts.length === 0)
    return { edited: [], notices: ["No host was chosen, so the MCP server is registered with none."] };
  const { changeServer, SERVER } = await import("./install/server.ts");
  const { edited, notices } = changeServer(options.root, hosts, "install", dryRun);
  if (dryRun) return { edited, notices };
  const { root, home, env, now } = options;
  const registry = openProject({ root, home, env, now }).yaml("tool_registry");
  // A profile without a registry mediates nothing, and a declaration that is there is someone's decision.
  if (!registry.exists || declaredServers(registry.data?.mcp_servers).has(SERVER)) return { edited, notices };
  const noteAsOurs = aboutToWrite(root, [registry.path]);
  const { path } = await declareMcpServer({
    root,
    home,
    env,
    now,
    server: SERVER,
    risk: "medium",
    scopes: ["read", "write"],
  });
  noteAsOurs();
  return { edited: [...edited, path], notices };
}

function chosenHosts({ hosts = [claude.name], claudeHook }: EnrolOptions): Host[] {
  const named = hosts.map(hostNamed);
  if (claudeHook === undefined) return named;
  return [...(claudeHook ? [claude] : []), ...named.filter((host) => host !== claude)];
}

/** A folder that is not enrolled yet cannot be asked. `initProfile` lists the evidence files itself. */
function plannedScaffold(root: string, taskId: string): string[] {
  const { context_bundle, decision_trace } = taskPaths(taskId);
  return [context_bundle, decision_trace].filter((path) => !isFile(root, path));
}

function claudeActivation({ hosts, written }: HooksReport) {
  const outcome = hosts.find(({ host }) => host === claude.name);
  if (!outcome || outcome.status === "removed" || outcome.status === "not-installed") return undefined;
  return {
    status: outcome.status,
    written: written.filter((path) => path.startsWith(".claude/")),
    message: outcome.message,
  };
}
