import { once } from "node:events";
import { relative, resolve, sep } from "node:path";
import { isRecord, maskSecrets } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { type Fault, type Finding, fault, type Place, topOf } from "../findings/finding.ts";
import { type CheckContext, type CustomCheck, defineCheck } from "../project/custom-check.ts";
import type { Project } from "../project/project.ts";
import type { Task } from "../tasks/task.ts";
import { contextOf } from "./context.ts";

const DEFAULT_TIMEOUT_S = 600;
const OF_THE_CHANGE: readonly (keyof CheckContext)[] = ["changedFiles", "deletedFiles", "base"];

export interface Gathered {
  checks: { check: CustomCheck; place: Place }[];
  /** The modules that could not be loaded. */
  faults: Fault[];
}

/** The caller's checks and, where the project may load them, the map's. */
export async function gatherChecks(project: Project): Promise<Gathered> {
  const given = project.checks.map((check) => ({ check: defineCheck(check), place: topOf(PATHS.manifest) }));
  const gathered: Gathered = { checks: given, faults: [] };
  for (const { path, place } of (project.loadChecks && project.map.custom?.modules) || []) {
    const { checksOfModule } = await import("./modules.ts");
    const loaded = await guarded(project, path, place, () => checksOfModule(project.root, path));
    if (Array.isArray(loaded)) gathered.checks.push(...loaded.map((check) => ({ check, place })));
    else gathered.faults.push(loaded);
  }
  return gathered;
}

/** Runs each check. One that fails stops no other. Only a gate knows where the change starts, if anywhere. */
export async function runChecks(
  project: Project,
  task: Task,
  { checks, faults }: Gathered,
  gate: { base: string | undefined } | undefined,
) {
  const context = await contextOf(project, task, gate?.base);
  const ran = { findings: [] as Finding[], faults: [...faults] };
  for (const { check, place } of checks) {
    const asked = new Set<string | symbol>();
    const watched: ProxyHandler<CheckContext> = { get: (target, key) => asked.add(key) && Reflect.get(target, key) };
    const found = await guarded(project, check.id, place, (signal) =>
      findingsOf(check, new Proxy({ ...context, signal }, watched), project),
    );
    const isBlind = !gate && context.base !== null && OF_THE_CHANGE.some((key) => asked.has(key));
    if (isBlind && Array.isArray(found) && found.length === 0) {
      const what = `The check ${check.id} was not run on any commit: outside the gate, it is shown only what is not committed`;
      ran.faults.push({
        ...fault("custom.checks_not_run", place, { what }),
        remedy: "Give the change to the gate, with --base where it is on the default branch.",
      });
    }
    if (Array.isArray(found)) ran.findings = ran.findings.concat(found);
    else ran.faults.push(found);
  }
  return ran;
}

async function findingsOf(check: CustomCheck, context: CheckContext, project: Project): Promise<Finding[]> {
  const { root } = project;
  const { id, severity, remedy, explanation } = check;
  const findings: Finding[] = [];
  for await (const problem of await check.run(context)) {
    context.signal.throwIfAborted();
    const { path, line = 1, message } = isRecord(problem) ? problem : ({} as Partial<typeof problem>);
    if (typeof path !== "string" || typeof message !== "string" || !Number.isInteger(line))
      throw new Error("it yielded something other than { path, line, message }.");
    findings.push({
      id,
      severity,
      message: maskSecrets(message, project),
      path: relative(root, resolve(root, path)).replaceAll(sep, "/") || ".",
      line: Math.max(1, line),
      remedy,
      explanation,
    });
  }
  return findings;
}

/** Someone else's code may throw anything, or never end. The timer also keeps Node from exiting with 0 meanwhile. */
async function guarded<T>(
  project: Project,
  name: string,
  place: Place,
  work: (signal: AbortSignal) => Promise<T[]>,
): Promise<T[] | Fault> {
  const seconds = project.yaml("project_context").data?.tests?.timeout_s ?? DEFAULT_TIMEOUT_S;
  const limit = new AbortController();
  const late = new Error(`it passed the time limit of ${seconds} s (tests.timeout_s in project-context.yaml).`);
  const timer = setTimeout(() => limit.abort(late), seconds * 1000);
  const signal = AbortSignal.any([limit.signal, ...(project.signal ? [project.signal] : [])]);
  try {
    signal.throwIfAborted();
    return await Promise.race([once(signal, "abort").then(() => Promise.reject(signal.reason)), work(signal)]);
  } catch (error) {
    project.signal?.throwIfAborted();
    const [cause = ""] = (error instanceof Error ? error.message : String(error)).split("\n");
    return fault("custom.check_failed", place, { name, cause: maskSecrets(cause, project) });
  } finally {
    clearTimeout(timer);
  }
}
