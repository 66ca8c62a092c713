import type { RegistryEntry } from "@grimoire/mediation";
import { PATHS } from "@grimoire/standard/internal/files";
import { readNote, stamp, writeNote } from "../../notes/notes.ts";
import type { Site } from "../call.ts";

const NOTE = `${PATHS.hooks}/tool-policy.json`;

/** All that the project's policy says about a call that is let through. */
export interface ToolRules {
  /** What they were read from, beside the manifest. */
  files: string[];
  servers: (RegistryEntry & { server: string; untrusted: boolean })[];
  /** The host's own fetch gives way to ours. */
  redirectsFetch: boolean;
  afterUntrusted: "ask" | "deny" | undefined;
}

/** The rules, at the cost of one small file: the policy is parsed again only when it has changed. */
export async function toolRules(site: Site): Promise<ToolRules> {
  const keyOf = (paths: string[]) => paths.map((path) => stamp(site.root, path)).join();
  const { files, key, servers, redirectsFetch, afterUntrusted } = readNote(site.root, NOTE);
  if (Array.isArray(files) && key === keyOf([PATHS.manifest, ...files.map(String)]) && Array.isArray(servers)) {
    const mode = (["ask", "deny"] as const).find((known) => known === afterUntrusted);
    return { files, servers, redirectsFetch: redirectsFetch === true, afterUntrusted: mode };
  }

  const { policyFiles, readRules } = await import("./read-rules.ts");
  const sources = policyFiles(site);
  // Taken before the reading, so that a write in between spoils the note rather than hides behind it.
  const before = keyOf([PATHS.manifest, ...sources]);
  const rules = { files: sources, ...readRules(site) };
  writeNote(site.root, NOTE, { key: before, ...rules });
  return rules;
}
