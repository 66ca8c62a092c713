import type { HookSimulation } from "@grimoire/standard";
import { renderFindings } from "./findings.ts";
import { type Paint, paragraphs, table } from "./text.ts";

export function renderSimulation({ data, path }: HookSimulation, paint: Paint): string {
  const rows = data.phases.flatMap(({ phase, rules }) =>
    rules.map(({ id, fired, effect, reason }) => [
      phase,
      id,
      fired === null ? "not evaluated" : fired ? "fires" : "no",
      effect,
      reason,
    ]),
  );
  const blocked = data.phases.filter((phase) => phase.blocked).map(({ phase }) => phase);
  return paragraphs(
    renderFindings(data.phases[0]?.problems ?? [], paint),
    rows.length > 0 ? table([["Phase", "Rule", "Fires", "Effect", "Why"], ...rows], paint) : "No rule applies.",
    `${blocked.length > 0 ? `${paint.red("Would block")} at ${blocked.join(", ")}` : paint.green("Would allow")}. Nothing was executed. Wrote ${path}`,
  );
}
