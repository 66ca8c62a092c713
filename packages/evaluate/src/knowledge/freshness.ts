import type { KnowledgeSource } from "./sources.ts";

const HOUR_MS = 3_600_000;
const NAMED = new Map([
  ["hourly", "1h"],
  ["daily", "1d"],
  ["weekly", "1w"],
  ["monthly", "30d"],
]);
const DURATION = /^(?:pt?)?(\d+(?:\.\d+)?) ?(?:(h|hours?|heures?)|(d|j|days?|jours?)|(w|weeks?|semaines?))$/;

/** `12h`, `7 days`, `P2W` or `daily`, in milliseconds. */
export function durationOf(sla: string): number | undefined {
  const [, count, hours, days] = DURATION.exec(NAMED.get(sla.toLowerCase()) ?? sla.toLowerCase()) ?? [];
  return count === undefined ? undefined : Number(count) * HOUR_MS * (hours ? 1 : days ? 24 : 7 * 24);
}

/** Only the copy of an outside source ages. One whose date cannot be read is overdue. */
export function isOverdue({ reach, freshnessSla }: KnowledgeSource, indexedAt: string | undefined, now: Date): boolean {
  const limit = reach === "outside" ? durationOf(freshnessSla) : undefined;
  return limit !== undefined && !(now.getTime() - Date.parse(indexedAt ?? "") <= limit);
}
