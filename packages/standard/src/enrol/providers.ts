import { delimiter, join } from "node:path";
import { failure, statusOf, UnreadableFile } from "@grimoire/base";
import { type Document, isCollection, isMap, isNode, isSeq, type YAMLMap } from "yaml";
import { PATHS } from "../files/layout.ts";
import { appendEntry, editYaml } from "../files/yaml.ts";
import type { ProviderDetection } from "../generated/results.ts";
import { KNOWN_PROVIDERS, type KnownProvider } from "./known-providers.ts";

const REGISTRY = `${PATHS.standard}/llm-provider-registry.yaml`;

export const PROVIDER_POLICIES = ["hosted-safe", "local-first", "mixed"] as const;
export type ProviderPolicy = (typeof PROVIDER_POLICIES)[number];

const RETENTION_NOTES: Record<ProviderPolicy, string> = {
  "hosted-safe": "Send only the allowed classes, and expect a hosted provider to keep them.",
  "local-first": "Prefer a local model, and call a hosted one only for what it cannot do.",
  mixed: "Choose between local and hosted by the task's data class.",
};
const SHAREABLE = ["public-docs", "project-source", "generated-artifacts", "non-secret-metadata"];
const DATA_CLASSES = {
  hosted: { allowed: SHAREABLE, forbidden: ["secrets", "credentials", "personal-data", "regulated-data"] },
  local: {
    allowed: [...SHAREABLE, "sensitive-local-only"],
    forbidden: ["secrets-without-redaction", "regulated-data-without-approval"],
  },
};

function providerNamed(name: string): KnownProvider {
  const wanted = name.trim().toLowerCase();
  const provider = KNOWN_PROVIDERS.find(({ id, aliases }) => id === wanted || aliases.includes(wanted));
  if (provider) return provider;
  const known = KNOWN_PROVIDERS.map(({ id }) => id).join(", ");
  throw failure("unknown_provider", `"${name}" is not a known provider.`, `Use one of: ${known}.`);
}

/** The ids that names and aliases stand for, in order and once each. A name may be a list with commas. */
export function providerIds(names: readonly string[]): string[] {
  const given = names.flatMap((name) => name.split(",")).filter((name) => name.trim());
  return [...new Set(given.map((name) => providerNamed(name).id))];
}

/** Enables providers in the registry's text. It only fills what is blank, so hand edits stay. */
export function enableProviders(registryText: string, ids: readonly string[], policy?: ProviderPolicy): string {
  if (policy !== undefined && !PROVIDER_POLICIES.includes(policy)) {
    const remedy = `Use one of: ${PROVIDER_POLICIES.join(", ")}.`;
    throw failure("unknown_provider_policy", `"${policy}" is not a provider policy.`, remedy);
  }
  const chosen = ids.map(providerNamed);
  if (chosen.length === 0) return registryText;
  return editYaml(registryText, REGISTRY, (document) => {
    if (!isBlank(document.get("providers")) && !isSeq(document.get("providers"))) {
      throw new UnreadableFile(REGISTRY, 1, "providers must be a list.");
    }
    for (const provider of chosen) enable(document, provider, policy);
    route(
      document,
      chosen.map(({ id }) => id),
    );
  });
}

function enable(document: Document, provider: KnownProvider, policy: ProviderPolicy | undefined): void {
  const find = () => entriesOf(document).find((entry) => entry.get("id") === provider.id);
  if (!find()) appendEntry(document, "providers", { id: provider.id });
  const entry = find();
  if (!entry) return;

  entry.flow = false;
  entry.set("enabled", true);
  fill(document, entry, "provider_type", provider.type);
  fill(document, entry, "allowed_capabilities", provider.capabilities);
  fill(document, entry, "default_models", [provider.model]);
  if (isBlank(entry.get("invocation"))) {
    const [id = provider.model] = [entry.toJSON().default_models].flat();
    fill(document, entry, "invocation", provider.invocation);
    fill(document, entry, "models", [{ id, tier: "mid" }]);
    if (provider.type === "local") fill(document, entry, "currency", "local");
  }

  const data = mapAt(document, entry, "data_policy");
  fill(document, data, "allowed_data_classes", DATA_CLASSES[provider.type].allowed);
  fill(document, data, "forbidden_data_classes", DATA_CLASSES[provider.type].forbidden);
  const notes = RETENTION_NOTES[policy ?? "hosted-safe"];
  const isOurs = Object.values(RETENTION_NOTES).some((ours) => ours === data.get("retention_notes"));
  if (policy && isOurs) data.set("retention_notes", notes);
  else fill(document, data, "retention_notes", notes);
}

function route(document: Document, ids: readonly string[]): void {
  const enabled = entriesOf(document).filter((entry) => entry.get("enabled") === true);
  const routing = mapAt(document, document, "routing");
  const current = routing.get("default_provider");
  if (!enabled.some((entry) => entry.get("id") === current)) routing.set("default_provider", ids[0]);
  fill(document, routing, "require_capability_match", true);
  fill(document, routing, "require_data_policy_match", true);

  fill(document, routing, "default_fallback_chain", ids);
  const chain = routing.get("default_fallback_chain");
  if (!isSeq(chain)) return;
  for (const id of ids) {
    if (!chain.toJSON().includes(id)) chain.add(document.createNode(id));
  }
  for (const entry of enabled.filter((one) => ids.some((id) => id === one.get("id")))) {
    const others = chain.toJSON().filter((id) => id !== entry.get("id"));
    if (others.length > 0) fill(document, entry, "fallback_order", others);
  }
}

function entriesOf(document: Document): YAMLMap[] {
  const list = document.get("providers");
  return isSeq(list) ? list.items.filter((item) => isMap(item)) : [];
}

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === "" || (isCollection(value) && value.items.length === 0);

function fill(document: Document, map: YAMLMap, key: string, value: unknown): void {
  if (!isBlank(map.get(key))) return;
  const [before, after] = [map.get(key, true), document.createNode(value, { flow: true })];
  if (isNode(before)) after.comment = before.comment;
  map.set(key, after);
}

function mapAt(document: Document, parent: Document | YAMLMap, key: string): YAMLMap {
  if (isBlank(parent.get(key))) parent.set(key, document.createNode({}));
  const map = parent.get(key);
  if (isMap(map)) return map;
  throw new UnreadableFile(REGISTRY, 1, `${key} must be a map, written out in full, for Grimoire to edit it.`);
}

/** Which providers this machine shows signs of. It starts nothing, and never returns a variable's value. */
export function detectProviders({
  env = process.env,
}: {
  env?: NodeJS.ProcessEnv | undefined;
} = {}): ProviderDetection {
  const providers = KNOWN_PROVIDERS.map(({ id, executable, variables }) => {
    const signals = [
      ...(isOnPath(executable, env) ? [`exe:${executable}`] : []),
      ...variables.filter((name) => env[name]).map((name) => `env:${name}=set`),
    ];
    return { id, available: signals.length > 0, signals };
  });
  return { providers };
}

function isOnPath(executable: string, env: NodeJS.ProcessEnv): boolean {
  const isWindows = process.platform === "win32";
  const endings = isWindows ? (env.PATHEXT ?? ".EXE;.CMD;.BAT").split(";") : [""];
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter).filter(Boolean);
  return folders.some((folder) =>
    endings.some((ending) => {
      const status = statusOf(join(folder, executable + ending));
      return status?.isFile() && (isWindows || (status.mode & 0o111) !== 0);
    }),
  );
}
