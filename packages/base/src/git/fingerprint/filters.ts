import { git } from "../git.ts";
import type { Scope } from "./listing.ts";
import { quotePath, splitListing } from "./path-bytes.ts";

/** A file whose bytes are not those of the index. */
export interface EditedFile {
  path: string;
  rawId: string;
  indexedId: string | undefined;
}

/** The ids that `git add` would give, for the files that line-ending rules or clean filters change. Stores nothing. */
export async function idsOnceAdded(edited: EditedFile[], prefix: string, scope: Scope): Promise<Map<string, string>> {
  const input = edited.map(({ path }) => `${quotePath(prefix + path)}\n`).join("");
  const output = await git(scope.folder, ["hash-object", "--stdin-paths"], { env: scope.env, input });
  const hashed = output?.toString().split("\n") ?? [];

  const ids = new Map<string, string>();
  const doubtful: string[] = [];
  for (const [at, { path, rawId, indexedId }] of edited.entries()) {
    const id = hashed[at];
    if (!id || id === rawId) continue;
    ids.set(path, id);
    if (indexedId && id !== indexedId) doubtful.push(path);
  }
  for (const path of await keepingCrlf(doubtful, scope)) ids.delete(path);
  return ids;
}

/** Where conversion is automatic, `git add` spares a file that the index has with CRLF. `hash-object` does not. */
async function keepingCrlf(paths: string[], { folder, env }: Scope): Promise<string[]> {
  if (paths.length === 0) return [];
  const listing = await git(folder, ["--literal-pathspecs", "ls-files", "-z", "--eol", "--", ...paths], { env });
  const spared = /^i\/(?:crlf|mixed) +w\/\S* +attr\/(?:text=auto[^\t]*| *)\t(.+)$/s;
  return listing ? splitListing(listing).flatMap((entry) => spared.exec(entry)?.[1] ?? []) : [];
}
