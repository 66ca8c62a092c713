interface Version {
  path: string;
  hash: string;
}

/** The paths that differ between two readings of a source. */
export function changesBetween(before: readonly Version[] = [], now: readonly Version[] = []) {
  const hashes = new Map(before.map(({ path, hash }) => [path, hash]));
  const changes: Record<"added" | "changed" | "unchanged", string[]> = { added: [], changed: [], unchanged: [] };
  for (const { path, hash } of now) {
    const earlier = hashes.get(path);
    changes[earlier === undefined ? "added" : earlier === hash ? "unchanged" : "changed"].push(path);
    hashes.delete(path);
  }
  return { ...changes, removed: [...hashes.keys()] };
}
