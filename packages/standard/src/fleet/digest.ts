import { endOf } from "../checks/dates.ts";
import type { FleetAudit } from "../generated/records.ts";
import type { FleetProject, FleetReport } from "../generated/results.ts";
import { countGrades } from "./grade-counts.ts";

const DAY_MS = 86_400_000;

/** All that is kept of one audit. */
export interface Digest {
  project: FleetProject;
  /** The same for two audits of one project. */
  identity: string;
  /** 0 for a date that cannot be read, or that is yet to come. */
  madeAt: number;
  /** The project's findings, each with one of its messages. */
  findings: (FleetProject["findings"][number] & { example: string })[];
  waivers: FleetReport["waivers"];
}

export function digestOf(audit: FleetAudit, source: string, now: Date, maxAgeDays: number): Digest {
  const { project, ok, profile, score, error_count, warning_count, generated_at, mcp, repository, gate } = audit;
  const findings = findingsOf(audit);
  const time = Date.parse(generated_at);
  // Clocks differ, but not by a day.
  const madeAt = time <= now.getTime() + DAY_MS ? time : 0;
  const stale = now.getTime() - madeAt > maxAgeDays * DAY_MS || madeAt === 0;
  return {
    identity: repository?.toLowerCase() ?? JSON.stringify([project, audit.project_root]),
    madeAt,
    project: {
      project,
      source,
      ...(repository && { repository }),
      ...(gate && { gate: gate.verdict }),
      stale,
      ok: ok && !stale && gate?.verdict !== "fail" && !findings.some(({ severity }) => severity === "error"),
      profile,
      score: score.score,
      score_status: score.status,
      error_count,
      warning_count,
      generated_at,
      ...countGrades(audit),
      findings: findings.map(({ example, ...finding }) => finding),
      mcp_servers: serversOf(audit),
      mcp_complete: mcp?.unreadable.length === 0,
    },
    findings,
    waivers: waiversOf(audit, now).map((waiver) => ({ project, source, ...waiver })),
  };
}

function findingsOf({ checks }: FleetAudit): Digest["findings"] {
  const byId = new Map<string, Digest["findings"][number]>();
  for (const severity of ["error", "warning"] as const) {
    for (const { id, message } of checks.filter((finding) => finding.severity === severity)) {
      const known = byId.get(id) ?? { id, severity, count: 0, example: message };
      byId.set(id, { ...known, count: known.count + 1 });
    }
  }
  return [...byId.values()];
}

/** Several hosts may load one server. It is declared only if it is for each of them. */
function serversOf({ mcp }: FleetAudit): FleetProject["mcp_servers"] {
  const byName = new Map<string, boolean>();
  for (const { name, declared, disabled } of mcp?.servers ?? []) {
    if (!disabled) byName.set(name, declared && byName.get(name) !== false);
  }
  return [...byName].map(([name, declared]) => ({ name, declared }));
}

/** An audit of release 0.1.0 lists no waivers, but names each on the findings that it covers. */
function waiversOf({ waivers, checks }: FleetAudit, now: Date) {
  const all = waivers ?? checks.flatMap(({ id, waived }) => (waived ? { ...waived, check_id: id } : []));
  const distinct = new Map(all.map((one) => [`${one.waiver_id} ${one.check_id} ${one.expires_at}`, one]));
  return [...distinct.values()].flatMap(({ check_id, waiver_id, approved_by, reason, expires_at }) => {
    const end = endOf(expires_at);
    if (end === undefined) return [];
    const days_left = Math.floor((end - now.getTime()) / DAY_MS);
    return { check_id, waiver_id, approved_by, reason, expires_at, days_left };
  });
}
