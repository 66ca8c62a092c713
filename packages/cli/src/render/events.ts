import type { EventsAudit } from "@grimoire/standard";
import { renderVerdict } from "./findings.ts";
import { indent, lines, type Paint, paragraphs, plural, table } from "./text.ts";

export function renderEventsAudit(audit: EventsAudit, paint: Paint): string {
  const { shared_log: shared } = audit;
  const counts = (header: string, byName: Record<string, number>) => {
    const rows = Object.entries(byName).flatMap(([name, count]) => (count > 0 ? [[name, `${count}`]] : []));
    return rows.length > 0 && indent(table([[header, "COUNT"], ...rows], paint), 2);
  };
  return paragraphs(
    lines(
      `${audit.path}: ${plural(audit.event_count, "event")}, ${plural(audit.invalid_count, "invalid line")}`,
      counts("TYPE", audit.event_types),
    ),
    lines(
      `${shared.path}: ${plural(shared.event_count, "message")}, ${plural(shared.invalid_count, "invalid line")}`,
      counts("ORIGIN", shared.origins),
    ),
    renderVerdict(audit, "events audit", paint),
  );
}
