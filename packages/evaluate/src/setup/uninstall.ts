import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { isFile, statusOf } from "@grimoire/base";
import type { ProjectOptions, UninstallReport } from "@grimoire/standard";
import { planRemoval } from "@grimoire/standard/internal/evidence";
import { PATHS } from "@grimoire/standard/internal/files";
import { openProject } from "@grimoire/standard/internal/project";
import { textNow } from "../change/files.ts";
import { DIRECTIVE, DIRECTIVE_PATH } from "../hooks/activation.ts";
import { HOSTS } from "../hooks/hosts/all.ts";
import { leaveTheWay } from "./install/guest.ts";
import { changeHooks } from "./install/install.ts";
import { changeServer } from "./install/server.ts";

export interface UninstallOptions extends ProjectOptions {
  /** Remove the tasks' evidence too. Default: keep it. */
  evidence?: boolean | undefined;
  dryRun?: boolean | undefined;
}

/**
 * Takes out what Grimoire put in a project: hooks, policies, computed files, and its lines in other tools' settings.
 * A file with edits that git does not hold stays.
 */
export async function uninstallProject(options: UninstallOptions = {}): Promise<UninstallReport> {
  const project = openProject(options);
  const { root } = project;
  const dryRun = options.dryRun ?? false;
  const hooks = await changeHooks(project, HOSTS, "uninstall", dryRun);
  const server = changeServer(root, HOSTS, "uninstall", dryRun);
  const directive = textNow(project, DIRECTIVE_PATH);
  const edited = directive.includes("grimoire") && directive !== DIRECTIVE ? [DIRECTIVE_PATH] : [];
  const { removed, evidence, unsaved } = await planRemoval(project, options.evidence ?? false, edited);
  if (directive === DIRECTIVE) removed.push(DIRECTIVE_PATH);
  const kept = [...evidence, ...unsaved];
  if (!dryRun) {
    for (const path of [...removed, PATHS.runs]) rmSync(join(root, path), { recursive: true, force: true });
    for (const path of [...removed, ...hooks.written, ...server.edited]) removeEmptyAbove(root, path);
  }

  const tools = leaveTheWay(root, kept.length > 0, server.edited, dryRun);
  const notices = [
    ...hooks.notices,
    ...tools.notices,
    ...(isFile(root, PATHS.projectContext) && ![...removed, ...kept].includes(PATHS.projectContext)
      ? [`${PATHS.projectContext} holds more than Grimoire's settings, so it stays.`]
      : []),
  ];
  return {
    ok: hooks.ok,
    project_root: root,
    dry_run: dryRun,
    removed,
    edited: [...new Set([...hooks.written, ...server.edited, ...tools.edited])],
    kept,
    unsaved,
    notices,
  };
}

function removeEmptyAbove(root: string, path: string): void {
  for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
    if (statusOf(join(root, folder)) && readdirSync(join(root, folder)).length === 0) rmdirSync(join(root, folder));
  }
}
