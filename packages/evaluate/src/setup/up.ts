import { existingFolder } from "@grimoire/base";
import { refreshProfile, type Surroundings, type UpReport } from "@grimoire/standard";
import { migrateStorage } from "@grimoire/standard/internal/evidence";
import { findRoot, isEnrolled } from "@grimoire/standard/internal/files";
import { openProject } from "@grimoire/standard/internal/project";
import { type EnrolOptions, enrolProject } from "./enrol.ts";

/** All but `root` and `dryRun` apply only to a folder that is not enrolled yet. */
export type UpOptions = Surroundings & Pick<EnrolOptions, "root" | "dryRun" | "projectName" | "hosts" | "claudeHook">;

type Step = UpReport["steps"][number];

/** Enrols a new folder as `starter`. In an enrolled one, it refreshes the unedited files, the hooks and the storage. */
export async function updateProject(options: UpOptions = {}): Promise<UpReport> {
  const root = existingFolder(options.root ?? findRoot(".") ?? ".");
  const dry_run = options.dryRun ?? false;
  const step = (name: Step["step"], written: string[], idle: string): Step =>
    written.length === 0
      ? { step: name, status: "skipped", detail: idle }
      : {
          step: name,
          status: dry_run ? "planned" : "done",
          detail: `${written.length} file${written.length === 1 ? "" : "s"}`,
        };

  if (!isEnrolled(root)) {
    const archetypes = ["minimal", "agentic-standard"];
    const { profile, written, skipped, notices } = await enrolProject({
      ...options,
      root,
      profile: "starter",
      archetypes,
    });
    return {
      ok: true,
      profile,
      project_root: root,
      dry_run,
      steps: [step("init", written, "")],
      written,
      skipped,
      notices,
    };
  }

  const files = await refreshProfile({ ...options, root });
  const { changeHooks, hookedHosts } = await import("./install/install.ts");
  const hooks = await changeHooks({ root, env: options.env ?? process.env }, hookedHosts(root), "install", dry_run);
  const { untrack, ...moved } = await migrateStorage(openProject({ ...options, root }), dry_run);
  const { stayOutOfTheWay } = await import("./install/guest.ts");
  const told = stayOutOfTheWay(root, hookedHosts(root), dry_run);
  const written = [...new Set([...files.written, ...moved.written, ...told.edited])];
  return {
    ok: hooks.ok,
    profile: files.profile,
    project_root: root,
    dry_run,
    steps: [
      step("init", [], "already enrolled"),
      step("standard", written, "up to date"),
      hooks.ok
        ? step("hooks", hooks.written, hooks.hosts.length > 0 ? "up to date" : "none installed")
        : { step: "hooks", status: "failed", detail: "a settings file was left as it is" },
    ],
    written: [...written, ...hooks.written],
    skipped: files.skipped,
    notices: [
      ...files.notices,
      ...hooks.notices,
      ...told.notices,
      ...moved.notices,
      ...(untrack ? [`Each clone now computes some files that git still tracks. In ${root}, run: ${untrack}`] : []),
    ],
    ...(untrack && { untrack }),
  };
}
