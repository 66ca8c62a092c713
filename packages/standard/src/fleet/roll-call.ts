// Which audits count: one for each project. And which projects sent none.
import { failure, readText } from "@grimoire/base";
import type { FleetReport } from "../generated/results.ts";
import type { Digest } from "./digest.ts";

/** The latest audit of each project. Of two that are as recent, one that fails. */
export function latestOf(digests: readonly Digest[]): {
  latest: Digest[];
  superseded: NonNullable<FleetReport["superseded"]>;
} {
  const byIdentity = new Map<string, Digest>();
  const superseded = [];
  for (const one of digests.toSorted((a, b) => b.madeAt - a.madeAt || Number(a.project.ok) - Number(b.project.ok))) {
    const later = byIdentity.get(one.identity);
    if (later) superseded.push({ source: one.project.source, by: later.project.source });
    else byIdentity.set(one.identity, one);
  }
  return { latest: [...byIdentity.values()], superseded };
}

/** The names in a file, or the name itself. */
export function namesIn(given: string): string[] {
  const names = (readText(".", given) ?? given).split("\n").flatMap((line) => line.replace(/#.*/, "").trim() || []);
  if (names.length > 0) return names;
  throw failure("usage", `"${given}" names no repository.`, "List those that you expect, one a line.");
}

/** The expected names that are neither a project's name nor the end of its repository's, such as `shop/api`. */
export function absentOf(expected: readonly string[], digests: readonly Digest[]): string[] {
  const endingsOf = (repository = "") => repository.split("/").map((_, at, parts) => parts.slice(at).join("/"));
  const present = new Set(
    digests
      .flatMap(({ project }) => [project.project, ...endingsOf(project.repository)])
      .map((name) => name.toLowerCase()),
  );
  return [...new Set(expected)].filter((name) => !present.has(name.toLowerCase()));
}
