import { basename } from "node:path";
import { existingFolder, failure, isFile, shellWord } from "@grimoire/base";
import { findRoot } from "../files/root.ts";
import { term } from "../files/terms.ts";
import type { PatternCatalog } from "../generated/artifacts.ts";
import { DATA } from "../generated/data.ts";
import type { Pattern } from "../generated/results.ts";
import { BUNDLED_MAP } from "../profiles/bundled.ts";
import { artifactType } from "../profiles/map.ts";
import { isPerTask } from "../profiles/profile.ts";
import { soundData } from "./artifact.ts";
import { openProject, type Project, type ProjectOptions } from "./project.ts";

type BundledPattern = (typeof DATA.patterns.patterns)[number];
type CatalogEntry = NonNullable<PatternCatalog["patterns"]>[number];

export interface PatternListOptions extends ProjectOptions {
  /** Default: every category. */
  category?: string | undefined;
}

export interface PatternOptions extends ProjectOptions {
  id: string;
}

/** The artifact types that these patterns add to a project. */
export const artifactsOfPatterns = (ids: readonly string[]): string[] => [
  ...new Set(ids.flatMap((id) => patternNamed(DATA.patterns.patterns, id).artifacts)),
];

/** The pattern that adds this artifact type and no other. */
export const patternAdding = (type: string): string | undefined =>
  DATA.patterns.patterns.find(({ artifacts }) => artifacts.length === 1 && artifacts[0] === type)?.id;

/** The patterns that Grimoire ships, then the project's own. It works on any profile, and outside a project. */
export async function listPatterns({ category, ...options }: PatternListOptions = {}): Promise<Pattern[]> {
  const patterns = knownPatterns(options);
  if (category === undefined) return patterns;

  const chosen = patterns.filter((pattern) => term(pattern.category) === term(category));
  if (chosen.length > 0) return chosen;
  const categories = [...new Set(patterns.map((pattern) => pattern.category))].sort().join(", ");
  throw failure("unknown_category", `No pattern has the category "${category}".`, `Choose one of: ${categories}.`);
}

/** One pattern of `listPatterns`. Throws `unknown_pattern`. */
export async function showPattern({ id, ...options }: PatternOptions): Promise<Pattern> {
  return patternNamed(knownPatterns(options), id);
}

function patternNamed<T extends { id: string }>(patterns: readonly T[], id: string): T {
  const pattern = patterns.find((one) => term(one.id) === term(id));
  if (pattern) return pattern;
  throw failure("unknown_pattern", `There is no pattern named "${id}".`, "grimoire standard pattern list");
}

function knownPatterns(options: ProjectOptions): Pattern[] {
  const root = findRoot(existingFolder(options.root ?? "."));
  const project = root === undefined ? undefined : openProject({ ...options, root });
  const entries = (project && soundData(project.yaml("pattern_catalog"))?.patterns) ?? [];

  const patterns = new Map(DATA.patterns.patterns.map((pattern) => [pattern.id, bundled(pattern, project)]));
  for (const entry of entries) {
    const key = term(entry.id ?? "");
    const ours = patterns.get(key);
    patterns.set(key, ours?.origin === "bundled" ? reworded(ours, entry) : ownPattern(entry));
  }
  return [...patterns.values()];
}

function bundled({ artifacts, enforced, ...pattern }: BundledPattern, project: Project | undefined): Pattern {
  const types = artifacts.map((type) => artifactType(BUNDLED_MAP, type));
  const installed = project !== undefined && types.every((type) => isPerTask(type) || isFile(project.root, type.path));
  const install = `grimoire standard init ${shellWord(project?.root ?? ".")} --pattern ${pattern.id}`;
  return {
    ...pattern,
    required_artifacts: types.map(({ path }) => basename(path)),
    rule_refs: [],
    hook_refs: [],
    enforcement: enforced ? "enforced" : "declared",
    origin: "bundled",
    installed,
    ...(installed ? {} : { install }),
  };
}

/** A project may describe one of our patterns its own way, but cannot change what is checked. */
const reworded = (ours: Pattern, { intent = ours.intent, rule_refs = [], hook_refs = [] }: CatalogEntry): Pattern => ({
  ...ours,
  intent,
  rule_refs,
  hook_refs,
});

const ownPattern = (entry: CatalogEntry): Pattern => ({
  id: entry.id ?? "",
  category: entry.category ?? "",
  maturity: entry.maturity ?? "",
  source_normative: entry.source_normative ?? "",
  catalog_ref: entry.catalog_ref ?? [],
  intent: entry.intent ?? "",
  check_refs: entry.check_refs ?? [],
  required_artifacts: entry.required_artifacts ?? [],
  rule_refs: entry.rule_refs ?? [],
  hook_refs: entry.hook_refs ?? [],
  enforcement: "declared",
  origin: "project",
  installed: true,
});
