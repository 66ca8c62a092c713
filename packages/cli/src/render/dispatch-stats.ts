import type { DispatchGroup, DispatchStats } from "@grimoire/standard";
import { lines, notes, type Paint, paragraphs, plural, table } from "./text.ts";

export const dollars = (amount: number | null, unpricedCalls = 0): string =>
  amount === null
    ? "unknown"
    : `${unpricedCalls > 0 ? "at least " : ""}$${amount.toFixed(amount > 0 && amount < 1 ? 4 : 2)}`;

const percent = (share: number | null | undefined): string =>
  typeof share === "number" ? `${Math.round(share * 1000) / 10}%` : "-";

const row = (name: string, group: DispatchGroup): string[] => [
  name,
  `${group.total}`,
  `${group.resolved}`,
  percent(group.escalation_rate),
  dollars(group.total_cost_usd, group.unpriced_calls),
  group.resolved > 0 ? dollars(group.cost_per_resolved_task_usd, group.unpriced_calls) : "-",
  `${group.unpriced_calls}`,
];

export function renderStats(stats: DispatchStats, paint: Paint): string {
  const { overall, pass_k_observations: series = 0, pass_k_curve: curve = [], invalid_lines: invalid = 0 } = stats;
  const leftOut = invalid > 0 && notes([`${plural(invalid, "invalid line")} left out.`], paint);
  if (!overall?.total) return paragraphs("No dispatch is recorded.", leftOut);

  const groups = Object.entries({ class: stats.by_class, provider: stats.by_provider, flow: stats.by_flow });
  const rows = groups.flatMap(([kind, byName = {}]) =>
    Object.entries(byName).map(([name, group]) => row(`${kind} ${name}`, group)),
  );
  const header = ["", "DISPATCHES", "RESOLVED", "ESCALATED", "COST", "PER RESOLVED", "UNPRICED CALLS"];
  const points = curve.map(({ k, rate, tasks }) => [`${k}`, percent(rate), `${tasks}`]);
  return paragraphs(
    table([header, row("overall", overall), ...rows], paint),
    series === 0
      ? "pass^k is not evaluated: no task was dispatched twice."
      : lines(
          `${stats.pass_k_fully_green} of ${plural(series, "replayed task")} always resolved (${percent(stats.pass_k_rate)}).`,
          table([["K", "PASS^K", "TASKS"], ...points], paint),
        ),
    leftOut,
  );
}
