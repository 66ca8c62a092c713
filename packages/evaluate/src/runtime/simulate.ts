import { failure, shareable } from "@grimoire/base";
import type { HookSimulation, PhaseVerdict, TaskOptions } from "@grimoire/standard";
import { PATHS, term, toYaml, writeText } from "@grimoire/standard/internal/files";
import { PHASES, type Phase } from "@grimoire/standard/internal/findings";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { openProject } from "@grimoire/standard/internal/project";
import { findTask, stateNamed } from "@grimoire/standard/internal/tasks";
import { headerOf } from "../knowledge/header.ts";
import { evaluatePhase, targetOf } from "./phase.ts";

export interface SimulateOptions extends TaskOptions {
  /** Default: every phase. */
  phase?: string | undefined;
  /** The state that the gate's phases are judged for. Default: the task's next, and `released` for `pre_release`. */
  targetState?: string | undefined;
}

/** Says which rules would fire, and what they would allow or block. It executes nothing, and records its answer. */
export async function simulateHooks(options: SimulateOptions = {}): Promise<HookSimulation> {
  const project = openProject(options);
  const task = findTask(project, options.taskId);
  const phase = options.phase === undefined || options.phase === "all" ? undefined : phaseNamed(options.phase);
  const given = options.targetState === undefined ? {} : { target_state: stateNamed(options.targetState) };
  const phases: PhaseVerdict[] = [];
  for (const each of phase ? [phase] : PHASES) phases.push(await evaluatePhase(project, task, each, given));

  const hooks = project.yaml("hook_registry").data?.hooks ?? [];
  const data = shareable<HookSimulation["data"]>(project, {
    ...headerOf("hook-simulation", project, task.id),
    simulated_at: project.now().toISOString(),
    phase: phase ?? "all",
    target_state: targetOf(task, phase, given),
    blocked: phases.some(({ blocked }) => blocked),
    phases,
    hooks: hooks.filter((hook) => phase === undefined || hook.phase === phase),
    executed_external_actions: false,
  });
  const path = `${PATHS.output}/events/${task.id}/hook-simulation-${data.phase}.yaml`;
  writeText(project.root, path, toYaml(data));
  recordEvent(project, "hooks.simulated", task.id, { path, phase: data.phase });
  return { path, data };
}

function phaseNamed(name: string): Phase {
  const phase = PHASES.find((known) => known === term(name).replace(/[ -]/g, "_"));
  if (phase) return phase;
  throw failure("unknown_phase", `There is no phase named "${name}".`, `Choose one of: ${PHASES.join(", ")}.`);
}
