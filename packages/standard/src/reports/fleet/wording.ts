import { groupBy } from "@grimoire/base";
import type { FleetProject, FleetReport } from "../../generated/results.ts";
import { counted } from "../text.ts";

export function headline({ passed, failed, unreadable, missing = [] }: FleetReport): string {
  const all = `${passed.toLocaleString("en")} of ${counted(passed + failed + missing.length, "project")} ${passed === 1 ? "passes" : "pass"}`;
  const gaps = [
    missing.length > 0 && `${missing.length} missing`,
    unreadable.length > 0 && `${counted(unreadable.length, "file")} gave no audit`,
  ];
  return [all, ...gaps.filter(Boolean)].join("; ");
}

export const standingOf = ({ ok, stale }: FleetProject): string => (ok ? "pass" : stale ? "stale" : "fail");

/** Each project or file of which nothing is known, with the cause. */
export const gapsOf = ({ missing = [], unreadable }: FleetReport): FleetReport["unreadable"] => [
  ...missing.map((source) => ({ source, message: "It is missing: it sent no audit." })),
  ...unreadable,
];

export function timeLeft(days: number): string {
  if (days < 0) return "expired";
  return days === 0 ? "last day" : `${counted(days, "day")} left`;
}

export function serversLead({ projects }: FleetReport): string {
  const unknown = projects.filter(({ mcp_complete }) => !mcp_complete).length;
  const lead = "The servers that were enabled where each audit ran.";
  return unknown > 0 ? `${lead} In ${counted(unknown, "project")}, some could not be read.` : lead;
}

export function serversIn({ mcp_servers, mcp_complete }: FleetProject): string {
  const undeclared = mcp_servers.filter(({ declared }) => !declared).length;
  const count = mcp_complete ? `${mcp_servers.length}` : mcp_servers.length > 0 ? `≥ ${mcp_servers.length}` : "unknown";
  return undeclared > 0 ? `${count}, ${undeclared} undeclared` : count;
}

/** Names a project, with its file where another has the same name. */
export function namer({ projects }: FleetReport): (one: Pick<FleetProject, "project" | "source">) => string {
  const namesakes = groupBy(projects, ({ project }) => project);
  return ({ project, source }) => (namesakes.get(project)?.length === 1 ? project : `${project} (${source})`);
}
