import { join } from "node:path";
import { failure, shellWord, statusOf } from "@grimoire/base";
import type { Locator } from "@grimoire/standard/internal/findings";
import { type KnowledgeSourceRegistry, type Project, soundData } from "@grimoire/standard/internal/project";

/** An entry of the registry, with its defaults filled in. */
export interface KnowledgeSource {
  id: string;
  type: string;
  locator: string;
  enabled: boolean;
  /** `local`: files of the project, read as they are now. `outside`: read from the copy that indexing made. */
  reach: "local" | "outside" | "none";
  trust: { level: string; source_of_truth: boolean };
  freshnessSla: string;
  allowedAgents: string[];
  forbiddenClasses: string[];
  allowHosts: string[];
  /** Its name in the tool registry. */
  server: string;
  /** What to read at the locator, for the types that have a choice. */
  selection: Pick<Entry, "query" | "endpoint" | "region" | "engine" | "collection" | "text_field" | "max_pages">;
  /** The names of environment variables. */
  secrets: Pick<
    Access,
    "headers_from_env" | "password_env" | "access_key_env" | "secret_key_env" | "session_token_env"
  >;
  /** Its credentials may leave this machine without TLS. */
  allowPlaintext: boolean;
  at: Locator;
}

const REMOTE_REPOSITORY = /^(?:[a-z][a-z\d+.-]*:\/\/|[\w.-]+@[\w.-]+:)/i;

/** The declared sources. An entry without an id, and the second of two with one id, are left to `verify`. */
export function knowledgeSources(project: Project): KnowledgeSource[] {
  const { data, exists, at } = project.yaml("knowledge_source_registry");
  const entries = exists || project.requires("knowledge_source_registry") ? data?.sources : [ownDocuments(project)];
  const sources = new Map<string, KnowledgeSource>();

  for (const [index, entry] of (entries ?? []).entries()) {
    const { id, type = "", locator = "", enabled, trust, access, server } = entry;
    if (!id?.trim() || sources.has(id)) continue;
    const { query, endpoint, region, engine, collection, text_field, max_pages } = entry;
    const { headers_from_env, password_env, access_key_env, secret_key_env, session_token_env } = access ?? {};
    const selection = { query, endpoint, region, engine, collection, text_field, max_pages };
    sources.set(id, {
      id,
      type,
      locator: locator.trim(),
      enabled: enabled !== false,
      reach: whyUnreachable({ type, locator: locator.trim(), selection }) ? "none" : reachOf(type, locator.trim()),
      trust: { level: trust?.level ?? "low", source_of_truth: trust?.source_of_truth === true },
      freshnessSla: trust?.freshness_sla?.trim() ?? "",
      allowedAgents: access?.allowed_agents ?? [],
      forbiddenClasses: access?.forbidden_data_classes ?? [],
      allowHosts: access?.allow_hosts ?? [],
      allowPlaintext: access?.allow_plaintext === true,
      server: server?.trim() || id,
      selection,
      secrets: { headers_from_env, password_env, access_key_env, secret_key_env, session_token_env },
      at: (...keys) => at("sources", index, ...keys),
    });
  }
  return [...sources.values()];
}

type Entry = NonNullable<KnowledgeSourceRegistry["sources"]>[number];
type Access = NonNullable<Entry["access"]>;

/** A profile without a registry has the source that the registry's template would declare. */
const ownDocuments = ({ root }: Project): Entry => ({
  id: "project-docs",
  type: "folder",
  locator: statusOf(join(root, "docs"))?.isDirectory() ? "docs" : ".",
  trust: { level: "medium" },
});

const reachOf = (type: string, locator: string): KnowledgeSource["reach"] =>
  type === "folder" || (type === "git_repository" && !REMOTE_REPOSITORY.test(locator)) ? "local" : "outside";

/** Why no reader could start on a source, from its declaration alone. */
export function whyUnreachable({ type, locator, selection }: Pick<KnowledgeSource, "type" | "locator" | "selection">) {
  const unless = (isMet: unknown, reason: string) => (isMet ? undefined : reason);
  if (locator === "") return "It has no locator.";
  switch (type) {
    case "database":
      return (
        unless(
          /^(?:sqlite:|postgres(?:ql)?:\/\/)/i.test(locator),
          'Grimoire has no reader for the type "database" at such a locator: give sqlite:<path> or postgres://<user>@<host>/<name>.',
        ) ?? unless(selection.query?.trim(), "It has no query: give one that selects id and text.")
      );
    case "object_storage":
      return unless(
        /^s3:\/\/[^/]/.test(locator),
        'Grimoire has no reader for the type "object_storage" at such a locator: give s3://<bucket>/<prefix>.',
      );
    case "vector_store":
      return unless(
        selection.engine && selection.collection,
        "It needs an engine, qdrant or weaviate, and a collection.",
      );
    default:
      return unless(
        ["folder", "git_repository", "url", "api", "mcp"].includes(type),
        `Grimoire has no reader for the type "${type}": export it to a folder.`,
      );
  }
}

/** Whose text is shown in an envelope. */
export const isUntrusted = ({ reach, trust }: KnowledgeSource): boolean =>
  reach === "outside" || !["medium", "high", "authoritative"].includes(trust.level);

/** All but a plain fetch acts as the user, with their secrets or outside the address guard, so they must ask for it. */
export const needsConnect = ({ reach, type, secrets }: KnowledgeSource): boolean =>
  reach === "outside" && (!["url", "api"].includes(type) || Object.keys(secrets.headers_from_env ?? {}).length > 0);

/** For commands: a registry that cannot be read is an error, never an empty list. */
export function sourcesNamed(project: Project, ids: readonly string[] = []): KnowledgeSource[] {
  const registry = project.yaml("knowledge_source_registry");
  soundData(registry);
  if (!registry.exists && project.requires("knowledge_source_registry")) {
    const remedy = `grimoire standard fix ${shellWord(project.root)} --apply`;
    throw failure("registry_missing", `${registry.path} is required and missing.`, remedy);
  }
  const sources = knowledgeSources(project);
  const unknown = ids.find((id) => !sources.some((source) => source.id === id));
  if (unknown === undefined) return sources.filter(({ id }) => ids.length === 0 || ids.includes(id));
  const known = sources.map(({ id }) => id).join(", ");
  throw failure(
    "unknown_source",
    `There is no knowledge source named "${unknown}".`,
    known ? `Choose among: ${known}.` : `Declare it in ${registry.path}.`,
  );
}
