import type { AuditReport } from "../../generated/results.ts";
import { proofTally } from "../audit-figures.ts";
import { counted } from "../text.ts";
import type { ReportView } from "../view.ts";
import { ring } from "./charts.ts";
import { html, type Markup } from "./markup.ts";
import { figure, outOf } from "./parts.ts";
import { SCORE_TONES } from "./score.ts";

export function summary({ command, ok, subject, counts }: ReportView, audit: AuditReport | undefined): Markup {
  return html`<div class="card summary">
    <div class="verdict ${ok ? "good" : "bad"}">
      <div>
        <p class="stamp">${ok ? "Pass" : "Fail"}</p>
        <h1>${command === "audit" ? "The audit" : "Verification"} ${ok ? "passes" : "fails"}</h1>
        <p class="lead">${counts} · ${subject}</p>
      </div>
      ${audit && ring(audit.score.score, SCORE_TONES[audit.score.status])}
    </div>
    ${audit && figures(audit)}
  </div>`;
}

function figures({ tasks, traceability, mcp, present, missing }: AuditReport): Markup {
  const { proven, total } = proofTally(tasks);
  const { requirements, verified_requirements: verified = [], level } = traceability;
  const held = requirements.filter(({ id }) => verified.includes(id)).length;
  const files = outOf(present.length, present.length + missing.length);
  return html`<dl class="figures">
    ${figure("Criteria proven", outOf(proven, total), `in ${counted(tasks.length, "task")}`)}
    ${figure("Requirements verified", outOf(held, requirements.length), `up to level ${level} of the norm`)}
    ${figure("Required files", files, missing.length > 0 ? `${missing.length} missing` : "none missing")}
    ${serverFigure(mcp)}
  </dl>`;
}

function serverFigure(mcp: AuditReport["mcp"]): Markup {
  const label = "MCP servers declared";
  if (!mcp) return figure(label, "unknown", "could not be read");
  const enabled = mcp.servers.filter(({ disabled }) => !disabled);
  const note =
    mcp.unreadable.length > 0 ? `${counted(mcp.unreadable.length, "source")} unreadable` : "of those enabled";
  return figure(label, outOf(enabled.filter(({ declared }) => declared).length, enabled.length), note);
}
