import { GrimoireError, isFile } from "@grimoire/base";
import { appendJsonLines } from "../files/json-lines.ts";
import { PATHS } from "../files/layout.ts";
import { withLock } from "../files/lock.ts";
import type { Finding } from "../findings/finding.ts";
import type { AppliedFix } from "../generated/records.ts";
import type { FixReport } from "../generated/results.ts";
import { recordEvent } from "../journals/events.ts";
import { openProject, type Project, type TaskOptions } from "../project/project.ts";
import { findTask } from "../tasks/tasks.ts";
import { verifyProject } from "../verify/verify.ts";
import { type Restoration, restorationsOf } from "./restorations.ts";

const APPLIED_FIXES = `${PATHS.output}/events/applied-fixes.jsonl`;
const GENERATE = "generate_missing_artifact";

/** What a person must do about a finding, by the first pattern that its id matches. */
const MANUAL_ACTIONS = [
  [/^artifact\.missing$/, "restore_missing_file"],
  [/_outside_root$/, "move_reference_inside_project_root"],
  [/provider/, "update_provider_registry"],
  [/knowledge/, "complete_knowledge_registry"],
  [/memory/, "complete_memory_policy"],
  [/context/, "complete_context_contract"],
  [/gate|evidence/, "attach_required_evidence"],
] as const;

export interface FixOptions extends TaskOptions {
  /** Create the missing files. Default: only say what would be done. */
  apply?: boolean | undefined;
}

/** Plans an action for each finding. With `apply`, creates the missing files, and changes no artifact that exists. */
export async function fixProfile(options: FixOptions = {}): Promise<FixReport> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const { checks, missing } = await verifyProject(project, task);
  const restorations = await restorationsOf(project, missing, options.profileMap);

  const planned = restorations.map(({ path }) => path);
  const actions = checks.flatMap((finding) => actionFor(finding, planned));
  const skipped = actions.flatMap(({ action, check_id }) => (action === GENERATE ? [] : `${action}:${check_id}`));
  const plan: FixReport = {
    ok: true,
    profile: project.profile.id,
    project_root: project.root,
    task_id: task.id,
    dry_run: true,
    applied: false,
    actions,
    planned,
    written: [],
    skipped: [...new Set(skipped)],
    failed: [],
  };
  return options.apply ? withLock(project.root, () => apply(project, plan, restorations)) : plan;
}

function actionFor({ id, severity, path, line, message, remedy }: Finding, planned: string[]): FixReport["actions"] {
  if (severity === "info") return [];
  const manual = MANUAL_ACTIONS.find(([pattern]) => pattern.test(id))?.[1] ?? "complete_required_field";
  return [{ check_id: id, severity, action: planned.includes(path) ? GENERATE : manual, path, line, message, remedy }];
}

async function apply(project: Project, plan: FixReport, restorations: Restoration[]): Promise<FixReport> {
  const { root, now } = project;
  // Another command may have created a file since the plan was made.
  const due = restorations.filter(({ path }) => !isFile(root, path));
  const failed: FixReport["failed"] = [];
  for (const { path, create } of due) {
    try {
      await create();
    } catch (error) {
      if (!(error instanceof GrimoireError)) throw error;
      failed.push({ path, reason: error.message });
    }
  }

  const written = due.map(({ path }) => path).filter((path) => isFile(root, path));
  const { profile, skipped, task_id } = plan;
  const line: AppliedFix = {
    failed: failed.map(({ path }) => path),
    profile,
    schema: "grimoire-agentic-standard-remediation-apply/v1",
    skipped,
    task_id,
    timestamp: now().toISOString(),
    written,
  };
  appendJsonLines(root, APPLIED_FIXES, [line]);
  recordEvent(project, "remediation.applied", task_id, { written, skipped, audit_path: APPLIED_FIXES });
  return {
    ...plan,
    ok: failed.length === 0,
    dry_run: false,
    applied: true,
    written,
    failed,
    audit_path: APPLIED_FIXES,
  };
}
