import { lstatSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { changedSince, type Fingerprint, fingerprintTree, gitText, resolveInside, statusOf } from "@grimoire/base";
import type { Site } from "../call.ts";
import { CONVERSATIONS, notePath, type Start, startOf } from "../conversation.ts";
import { readNote } from "../notes.ts";
import { textAt } from "../payload.ts";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** Stands for a starting tree that had already changed when it was first looked at. No digest equals it. */
const GONE = "gone";

type Tree = Pick<Site, "root" | "env">;

export async function prepareConversation(site: Tree, conversation: string): Promise<void> {
  await startingDigest(site, conversation, await fingerprintTree(site));
  const folder = resolveInside(site.root, CONVERSATIONS);
  if (!folder) return;
  const oldest = startOf(site.root, conversation).time - KEPT_MS;
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    if ((statusOf(path)?.mtimeMs ?? oldest) < oldest) rmSync(path, { recursive: true, force: true });
  }
}

/**
 * The digest of the tree that a conversation began with. The first to ask settles it: as a rule the background
 * process, moments after the start. As the agent may have been quicker, file times must vouch for what it sees.
 */
export async function startingDigest(site: Tree, conversation: string, tree: Fingerprint): Promise<string> {
  const path = notePath(conversation, "tree");
  const noted = textAt(readNote(site.root, path), "digest");
  if (noted) return noted;

  const digest = (await editedSince(site, startOf(site.root, conversation), tree)) ? GONE : tree.digest;
  const file = resolveInside(site.root, path);
  try {
    if (file) writeFileSync(file, JSON.stringify({ digest }), { flag: "wx" });
  } catch {
    // Another process was first, or the conversation's folder is gone. The answer holds either way.
  }
  return digest;
}

/** Whether a file that differs from the commit was written, or deleted, since that time. No write spares a ctime. */
export async function editedSince(
  site: Tree,
  { time, commit }: Pick<Start, "time" | "commit">,
  tree: Fingerprint,
): Promise<boolean> {
  const head = commit === "HEAD" ? await gitText(site, "rev-parse", "--verify", "HEAD") : commit;
  const differing = head ? await changedSince({ head, differing: {} }, tree, site) : undefined;
  // With no commit to list what there was, only its folder shows that a file has gone.
  const suspects = differing ?? new Set([...tree.files.keys()].flatMap(withFolders));
  return [...suspects].some((path) => changeTime(join(site.root, path)) >= time);
}

const withFolders = (path: string): string[] => (path === "." ? [path] : [path, ...withFolders(dirname(path))]);

/** A deleted file is dated by the nearest folder that is left. */
const changeTime = (path: string): number => statusOf(path, lstatSync)?.ctimeMs ?? changeTime(dirname(path));
