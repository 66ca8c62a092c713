import { attempt, isRecord, readText, UnreadableFile } from "@grimoire/base";
import { type Page, parseMarkdown } from "../files/markdown.ts";
import { type ArtifactSchema, conform } from "../files/schema.ts";
import { type ParsedYaml, parseYaml, type Spot } from "../files/yaml.ts";
import { type Fault, fault, type Locator, topOf } from "../findings/finding.ts";
import type { SchemaFamily } from "../generated/families.ts";

/** A file as it was read: what it says, and what is wrong with its form. */
export interface Artifact<T> {
  path: string;
  exists: boolean;
  /** Undefined when the file is absent, empty or unreadable. */
  data: T | undefined;
  at: Locator;
  faults: Fault[];
}

export type YamlSchema<T> = ArtifactSchema<T> & { family: SchemaFamily };

/** Where texts come from: the working tree, or a commit. */
export interface Source {
  text(path: string): string | undefined;
  parseYaml(text: string, path: string): ParsedYaml;
}

export const workingTree = (root: string): Source => ({ text: (path) => readText(root, path), parseYaml });

export function readYamlArtifact<T>(source: Source, path: string, schema: YamlSchema<T>): Artifact<T> {
  const parsed = attempt(() => {
    const text = source.text(path);
    return text === undefined ? undefined : source.parseYaml(text, path);
  });
  if (parsed === undefined) return withoutData(path);
  if (parsed instanceof UnreadableFile) return withoutData(path, fault("yaml.invalid", parsed, parsed));
  if (parsed.value === null) return withoutData(path, fault("yaml.empty", path));

  const id = `${schema.family}.schema` as const;
  if (!isRecord(parsed.value)) {
    return withoutData(path, fault(id, path, { problem: "The file must hold a map of keys to values." }));
  }
  const at = locator(path, parsed.spot);
  const { data, faults } = conform(parsed.value, parsed.spot, schema);
  return {
    path,
    exists: true,
    data,
    at,
    faults: faults.map(({ keys, problem }) => fault(id, at(...keys), { problem })),
  };
}

export function readMarkdownArtifact(source: Source, path: string): Artifact<Page> {
  const page = attempt(() => {
    const text = source.text(path);
    return text === undefined ? undefined : parseMarkdown(text, path);
  });
  if (page === undefined) return withoutData(path);
  if (page instanceof UnreadableFile) return withoutData(path, fault("artifact.unreadable", page, page));
  if (page.bullets.length + page.tables.length === 0) return withoutData(path, fault("artifact.empty", path));
  return { path, exists: true, data: page, at: () => topOf(path), faults: [] };
}

function withoutData<T>(path: string, ...faults: Fault[]): Artifact<T> {
  return { path, exists: faults.length > 0, data: undefined, at: () => topOf(path), faults };
}

function locator(path: string, top: Spot): Locator {
  return (...keys) => {
    let spot = top;
    for (const key of keys) {
      const child = spot.children?.[key];
      if (!child) break;
      spot = child;
    }
    return { path, line: spot.line };
  };
}

/** For commands that cannot go on without the file: its first fault of form becomes the error. */
export function soundData<T>({ data, faults: [first] }: Artifact<T>): T | undefined {
  if (!first) return data;
  throw new UnreadableFile(
    first.path,
    first.line,
    String(first.values.reason ?? first.values.problem ?? "It is empty."),
  );
}
