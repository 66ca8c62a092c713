import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Environment, git, gitText } from "../git.ts";
import { repositoryTop } from "../repository.ts";
import { type Digested, fingerprintOf } from "./algorithms.ts";
import { contentAt, EXECUTABLE, LINK, plainId, SUBMODULE } from "./content-id.ts";
import { isCounted } from "./counted.ts";
import { type EditedFile, idsOnceAdded } from "./filters.ts";
import { listWithGit } from "./git-listing.ts";
import type { Scope } from "./listing.ts";
import { encodePaths } from "./path-bytes.ts";
import { listByWalking } from "./walk-listing.ts";

const LARGE_BYTES = 100 * 2 ** 20;

export interface Fingerprint extends Digested {
  /** The folder that its paths start from. */
  root: string;
  /** Whether the files were listed without git. */
  walked: boolean;
  /** The size of each large file that git does not track. */
  large: ReadonlyMap<string, number>;
}

export interface FingerprintOptions {
  root: string;
  env: Environment;
  /** Reads every file, where the default trusts git's index for those that look untouched. The digest is the same. */
  thorough?: boolean;
}

/** Identifies the project's content. HEAD, the index and file times play no part in the digest. */
export async function fingerprintTree({ root, env, thorough = false }: FingerprintOptions): Promise<Fingerprint> {
  const scope = { folder: root, env, thorough, counts: (path: string) => isCounted(path, root) };
  const { files, ...reading } = await contentIds(scope);
  return { root, ...fingerprintOf(files), ...reading };
}

/** The same for the whole repository that holds the project, since its tests may read any of that. */
export async function fingerprintRepository(options: FingerprintOptions): Promise<Fingerprint> {
  const { root, env } = options;
  const top = repositoryTop(root) ?? root;
  const isApart = top === root || (await git(root, ["check-ignore", "--no-index", "."], { env })) !== undefined;
  return fingerprintTree(isApart ? options : { ...options, root: top });
}

type Contents = Omit<Fingerprint, "root" | "algorithm" | "digest">;

async function contentIds(scope: Scope, list = listWithGit): Promise<Contents> {
  const { indexed: files, suspects, repository } = (await list(scope)) ?? (await listByWalking(scope));
  const edited: EditedFile[] = [];
  const folders: string[] = [];
  const large = new Map<string, number>();
  /** The files that the index has as executable, and those of which the disk says otherwise than the index. */
  const [executable, flipped] = [new Set<string>(), new Set<string>()];

  for (const path of suspects) {
    const indexedId = files.get(path);
    const content = contentAt(encodePaths(`${scope.folder}/${path}`), repository?.format ?? "sha1");
    if (content.kind === "file") {
      // Where links cannot be made, git checks one out as a file that holds its target.
      if (indexedId === LINK + content.id) continue;
      if (indexedId?.startsWith(EXECUTABLE)) executable.add(path);
      if (content.executable !== executable.has(path)) flipped.add(path);
      if (!indexedId && content.size >= LARGE_BYTES) large.set(path, content.size);
      files.set(path, content.id);
      const blobId = indexedId && plainId(indexedId);
      if (blobId !== content.id) edited.push({ path, rawId: content.id, indexedId: blobId });
    } else if (content.kind === "fixed") files.set(path, content.id);
    else if (content.kind === "folder") folders.push(path);
    else files.delete(path);
  }

  if (repository && edited.length > 0) {
    for (const [path, id] of await idsOnceAdded(edited, repository.prefix, scope)) files.set(path, id);
  }
  if (flipped.size > 0 && (await keepsModes(scope, repository !== undefined))) {
    for (const path of flipped) if (!executable.delete(path)) executable.add(path);
  }
  for (const path of executable) files.set(path, EXECUTABLE + files.get(path));

  for (const path of folders) {
    const inner = await contentIdsBelow(path, scope);
    // A submodule that is not checked out keeps its commit id.
    if (inner.files.size > 0 || !files.get(path)?.startsWith(SUBMODULE)) files.delete(path);
    for (const [innerPath, id] of inner.files) files.set(`${path}/${innerPath}`, id);
    for (const [innerPath, size] of inner.large) large.set(`${path}/${innerPath}`, size);
  }
  return { files, large, walked: !repository };
}

/** Where the file system has no executable bit, the index's stands, as it does for git. */
async function keepsModes({ folder: root, env }: Scope, inGit: boolean): Promise<boolean> {
  if (process.platform === "win32") return false;
  return !inGit || (await gitText({ root, env }, "config", "--bool", "core.fileMode")) !== "false";
}

function contentIdsBelow(path: string, outer: Scope): Promise<Contents> {
  const scope = {
    ...outer,
    folder: join(outer.folder, path),
    counts: (inner: string) => outer.counts(`${path}/${inner}`),
  };
  return contentIds(scope, existsSync(join(scope.folder, ".git")) ? listWithGit : listByWalking);
}
