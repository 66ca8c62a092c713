import { failure, isFile } from "@grimoire/base";
import { dayOf } from "../files/day.ts";
import { PATHS } from "../files/layout.ts";
import { enrolledRoot } from "../files/root.ts";
import type { Place } from "../findings/finding.ts";
import type { DispatchGroup, DispatchStats } from "../generated/results.ts";
import { type Surroundings, surroundings } from "../project/project.ts";
import { Tallies, Tally } from "./dispatch-tally.ts";
import { Trials } from "./pass-k.ts";
import type { TaskEvents } from "./task-events.ts";
import { readTaskEvents } from "./task-events.ts";
import { readDispatches } from "./traces.ts";

const HOUR_MS = 3_600_000;

export interface DispatchStatsOptions extends Surroundings {
  /** The enrolled folder. Default: the nearest one at or above the current folder. */
  root?: string | undefined;
  /** Only the dispatches of the last days or hours, as `7d` or `12h`. Default: all. */
  since?: string | undefined;
}

/** Cost, escalation and pass^k of the dispatches in the trace journal, which is streamed. Writes nothing. */
export async function dispatchStats(options: DispatchStatsOptions = {}): Promise<DispatchStats> {
  const { since } = options;
  const from = since === undefined ? undefined : surroundings(options).now().getTime() - durationOf(since);
  const root = enrolledRoot(options.root);
  const events = readTaskEvents({ root });
  const [first] = readDispatches(root, events);
  const hasRecords = isFile(root, PATHS.traces) || first !== undefined;
  return hasRecords ? measureDispatches(root, events, from).stats : { overall: null };
}

function durationOf(since: string): number {
  const [, count, unit] = /^(\d+)([dh])$/i.exec(since.trim()) ?? [];
  if (unit) return Number(count) * (unit.toLowerCase() === "d" ? 24 : 1) * HOUR_MS;
  throw failure("invalid_since", `"${since}" is not a duration.`, "Give days or hours, as in 7d or 12h.");
}

export interface Measures {
  stats: Required<DispatchStats> & { overall: DispatchGroup };
  firstInvalid: Place | undefined;
}

export function measureDispatches(root: string, events: TaskEvents, from?: number): Measures {
  const overall = new Tally();
  const [byClass, byProvider, byFlow, byDay] = [new Tallies(), new Tallies(), new Tallies(), new Tallies()];
  const trials = new Trials();
  let invalidLines = 0;
  let firstInvalid: Place | undefined;

  for (const { path, line, dispatch } of readDispatches(root, events)) {
    if (!dispatch) {
      invalidLines += 1;
      firstInvalid ??= { path, line };
      continue;
    }
    const { startedAt, replayKey } = dispatch;
    if (from !== undefined && !(startedAt >= from)) continue;
    overall.add(dispatch);
    byClass.add(dispatch.verifiability, dispatch);
    byProvider.add(dispatch.provider, dispatch);
    byDay.add(Number.isNaN(startedAt) ? undefined : dayOf(startedAt), dispatch);
    byFlow.add(dispatch.flow, dispatch);
    if (replayKey !== undefined) trials.add(replayKey, dispatch.resolved);
  }

  const stats = {
    overall: overall.figures(),
    by_class: Object.fromEntries(byClass.figures()),
    by_provider: Object.fromEntries(byProvider.figures()),
    by_flow: Object.fromEntries(byFlow.figures()),
    ...trials.figures(),
    daily: byDay
      .figures()
      .map(([day, { total, resolved, total_cost_usd }]) => ({ day, total, resolved, cost_usd: total_cost_usd })),
    invalid_lines: invalidLines,
  };
  return { stats, firstInvalid };
}
