import { basename } from "node:path";
import { setImmediate } from "node:timers/promises";
import { failure } from "@grimoire/base";
import type { FleetProject, FleetReport } from "../generated/results.ts";
import { auditFiles, auditIn, readAudit } from "./audit-files.ts";
import { type Digest, digestOf } from "./digest.ts";
import { sumGrades } from "./grade-counts.ts";
import { absentOf, latestOf, namesIn } from "./roll-call.ts";

/** The options of `combineAudits`. */
export interface FleetOptions {
  /** Results of `auditProfile`, files that hold one as JSON, or folders of such files. */
  audits: readonly (string | object)[];
  /** The projects that must have an audit, each by its name or by its repository's, such as `shop/api`, or files of such names. Default: none. */
  expected?: readonly string[] | undefined;
  /** An older audit is stale, and no pass. Default: 30. */
  maxAgeDays?: number | undefined;
  /** List the waivers that expire within this many days. Default: 30. */
  expiringDays?: number | undefined;
  /** The clock. Default: the real one. */
  now?: (() => Date) | undefined;
  /** Stops the work between two files. */
  signal?: AbortSignal | undefined;
}

/** One report on many projects, from their audits. It reads one file at a time, and lists those that give no audit. */
export async function combineAudits(options: FleetOptions): Promise<FleetReport> {
  const { audits, expected = [], expiringDays = 30, maxAgeDays = 30, signal } = options;
  if (audits.length === 0) throw failure("usage", "No audit is given.", "Name the audits' files, or a folder of them.");
  for (const days of [expiringDays, maxAgeDays]) {
    if (!(Number.isFinite(days) && days >= 0))
      throw failure("usage", `${days} is not a number of days.`, "Give 0 or more.");
  }
  const now = options.now?.() ?? new Date();
  const all: Digest[] = [];
  const unreadable: FleetReport["unreadable"] = [];
  const { files, empty } = auditFiles(audits.filter((one) => typeof one === "string"));
  const sources = [
    ...files.map((source) => ({ source, read: () => readAudit(source) })),
    ...audits.flatMap((one, at) =>
      typeof one === "string" ? [] : { source: `audits[${at}]`, read: () => auditIn(one) },
    ),
  ];
  for (const { source, read } of sources) {
    await setImmediate();
    signal?.throwIfAborted();
    const audit = read();
    if (typeof audit === "string") unreadable.push({ source, message: audit });
    else all.push(digestOf(audit, source, now, maxAgeDays));
  }

  const { latest: digests, superseded } = latestOf(all);
  const absent = absentOf(expected.flatMap(namesIn), digests);
  const missing = [...absent, ...empty.filter((folder) => !absent.includes(basename(folder)))];
  digests.sort(({ project: a }, { project: b }) => byUrgency(a, b));
  const projects = digests.map(({ project }) => project);
  const failed = projects.filter(({ ok }) => !ok).length;
  return {
    schema: "grimoire.fleet/v1",
    ok: failed === 0 && unreadable.length === 0 && missing.length === 0,
    generated_at: now.toISOString(),
    passed: projects.length - failed,
    failed,
    median_score: median(projects.map(({ score }) => score)),
    ...sumGrades(projects),
    profiles: profilesOf(projects),
    findings: commonestFindings(digests),
    expiring_days: expiringDays,
    waivers: digests
      .flatMap(({ waivers }) => waivers.filter(({ days_left }) => days_left <= expiringDays))
      .sort((a, b) => a.days_left - b.days_left),
    mcp_servers: serversOf(projects),
    projects,
    missing,
    superseded,
    unreadable,
  };
}

const byName = (a: string, b: string): number => Number(a > b) - Number(a < b);

const byUrgency = (a: FleetProject, b: FleetProject): number =>
  Number(a.ok) - Number(b.ok) || a.score - b.score || byName(a.project, b.project) || byName(a.source, b.source);

function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

function profilesOf(projects: readonly FleetProject[]): FleetReport["profiles"] {
  const tally = new Map<string, FleetReport["profiles"][number]>();
  for (const { profile, ok } of projects) {
    const { projects = 0, passed = 0 } = tally.get(profile) ?? {};
    tally.set(profile, { profile, projects: projects + 1, passed: passed + Number(ok) });
  }
  return [...tally.values()].sort((a, b) => b.projects - a.projects || byName(a.profile, b.profile));
}

function commonestFindings(digests: readonly Digest[]): FleetReport["findings"] {
  const tally = new Map<string, FleetReport["findings"][number]>();
  for (const finding of digests.flatMap(({ findings }) => findings)) {
    const known = tally.get(finding.id) ?? { ...finding, projects: 0, count: 0 };
    const worst = finding.severity === "error" && known.severity !== "error" ? finding : known;
    tally.set(finding.id, { ...worst, projects: known.projects + 1, count: known.count + finding.count });
  }
  return [...tally.values()].sort((a, b) => b.projects - a.projects || b.count - a.count || byName(a.id, b.id));
}

function serversOf(projects: readonly FleetProject[]): FleetReport["mcp_servers"] {
  const tally = new Map<string, FleetReport["mcp_servers"][number]>();
  for (const { name, declared } of projects.flatMap(({ mcp_servers }) => mcp_servers)) {
    const { projects = 0, undeclared = 0 } = tally.get(name) ?? {};
    tally.set(name, { name, projects: projects + 1, undeclared: undeclared + Number(!declared) });
  }
  return [...tally.values()].sort(
    (a, b) => b.undeclared - a.undeclared || b.projects - a.projects || byName(a.name, b.name),
  );
}
