import { isFile, readText } from "@grimoire/base";
import { PATHS } from "../files/layout.ts";
import { withLock } from "../files/lock.ts";
import type { RefreshReport } from "../generated/results.ts";
import { type ArtifactType, isPerTask } from "../profiles/profile.ts";
import { soundData } from "../project/artifact.ts";
import { openProject, type Project, type ProjectOptions } from "../project/project.ts";
import { ADDITIONS } from "./additions.ts";
import { isUnedited } from "./generation.ts";
import { planFor } from "./plan.ts";
import { refreshedText } from "./refreshed-text.ts";
import { renderArtifact, templateValues } from "./values.ts";

export interface RefreshOptions extends ProjectOptions {
  dryRun?: boolean | undefined;
}

/**
 * Brings the files that nobody has edited up to today's templates, and adds the `wip:` block and the Traceability
 * section to those that lack them. It creates no file, and never touches tasks or evidence.
 */
export async function refreshProfile(options: RefreshOptions = {}): Promise<RefreshReport> {
  const opened = openProject(options);
  soundData(opened.yaml("standard_profile"));
  const dryRun = options.dryRun ?? false;

  async function refresh(project: Project): Promise<RefreshReport> {
    const { plan, ...outcome } = await planRefresh(project);
    if (!dryRun) plan.apply();
    const { root: project_root, profile } = project;
    return { ok: true, profile: profile.id, project_root, dry_run: dryRun, written: plan.written(), ...outcome };
  }
  return dryRun ? refresh(opened) : withLock(opened.root, () => refresh(opened.reopen()));
}

async function planRefresh(project: Project) {
  const { root, map } = project;
  const values = await templateValues(project);
  const plan = planFor(root);
  const outcome: Pick<RefreshReport, "changes" | "skipped" | "notices"> = { changes: [], skipped: [], notices: [] };

  for (const type of map.artifactTypes.values()) {
    const { path } = type;
    if (isPerTask(type) || path === PATHS.board || !isFile(root, path)) continue;

    if (isUnedited(root, path) && !holdsChoices(project, type)) {
      const text = readText(root, path) ?? "";
      const refreshed = refreshedText(project, type, values, text);
      if (refreshed === text) continue;
      plan.generate(path, refreshed, true);
      outcome.changes.push({ path, change: "refreshed" });
      continue;
    }

    const addition = ADDITIONS[type.type];
    if (addition && !isReadable(project, type)) {
      outcome.notices.push(`${path} is empty or cannot be read, so nothing was added to it.`);
    } else if (addition) {
      const added = addition.add(project, path, readText(root, path) ?? "", renderArtifact(project, type, values));
      if (added !== undefined) {
        plan.put(path, added);
        outcome.changes.push({ path, change: addition.change });
        continue;
      }
    }
    outcome.skipped.push(path);
  }
  return { plan, ...outcome };
}

/** The Python kit records its provider registry as generated with the user's providers already in it. */
const holdsChoices = (project: Project, { type }: ArtifactType): boolean =>
  type === "llm_provider_registry" && (project.yaml(type).data?.providers ?? []).some(({ enabled }) => enabled);

const isReadable = (project: Project, { type, path }: ArtifactType): boolean =>
  (type === "orchestration_policy" ? project.yaml(type) : project.markdown(path)).data !== undefined;
