import { lstatSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  changedSince,
  currentBranch,
  type Fingerprint,
  fingerprintOf,
  fingerprintRepository,
  gitList,
  gitText,
  isProse,
  resolveInside,
  statusOf,
} from "@grimoire/base";
import { usualStart } from "@grimoire/examine/internal";
import { isWork } from "../../change/files.ts";
import { readNote } from "../../notes/notes.ts";
import { noteSessionStart } from "../../notes/session-commit.ts";
import type { Site } from "../call.ts";
import { CONVERSATIONS, notePath, type Start, startOf } from "../conversation.ts";
import { textAt } from "../payload.ts";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** Stands for a starting tree that had already changed when it was first looked at. No digest equals it. */
const GONE = "gone";

const LATELY = "HEAD@{1.hour.ago}";

type Tree = Pick<Site, "root" | "env">;

/** The repository without its prose, for which no turn is held up. `whole` has that too. */
export async function codeOf(site: Tree): Promise<Fingerprint & { whole: Fingerprint }> {
  const whole = await fingerprintRepository(site);
  return { ...whole, ...fingerprintOf(new Map([...whole.files].filter(([path]) => !isProse(path)))), whole };
}

export async function prepareConversation(site: Tree, conversation: string): Promise<void> {
  await startingDigest(site, conversation, await codeOf(site));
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

  const start = startOf(site.root, conversation);
  const hasEdits = start.time > 0 ? await editedSince(site, start, tree) : await hasUnseenWork(site, start, tree);
  const digest = hasEdits ? GONE : tree.digest;
  const file = resolveInside(site.root, path);
  try {
    if (file) writeFileSync(file, JSON.stringify({ digest }), { flag: "wx" });
  } catch {
    // Another process was first, or the conversation's folder is gone. The answer holds either way.
  }
  return digest;
}

/** Where the beginning was not seen, all of the change counts: on the default branch, also the last hour's commits. */
async function hasUnseenWork(site: Tree, { commit }: Start, tree: Fingerprint): Promise<boolean> {
  const sessionAt = await gitText(site, "merge-base", LATELY, commit ?? "HEAD");
  const start = await usualStart(
    site,
    sessionAt ? { session: { commit: sessionAt, branch: currentBranch(site) } } : {},
  );
  const committed = start ? await gitList(site, "diff-tree", "-r", "-z", "--name-only", start, "HEAD") : [];
  if (!committed?.some((path) => isWork(path) && !isProse(path))) {
    return editedSince(site, { time: 0, commit }, tree);
  }
  noteSessionStart(site, sessionAt);
  return true;
}

/** Whether a file that differs from the commit was written, or deleted, since that time. No write spares a ctime. */
export async function editedSince(
  site: Tree,
  { time, commit }: Pick<Start, "time" | "commit">,
  tree: Fingerprint,
): Promise<boolean> {
  const head = commit === "HEAD" ? await gitText(site, "rev-parse", "--verify", "HEAD") : commit;
  const changed = head ? await changedSince({ head, differing: {} }, tree, { ...site, root: tree.root }) : undefined;
  const differing = changed?.filter((path) => !isProse(path));
  // With no commit to list what there was, only its folder shows that a file has gone.
  const suspects = differing ?? new Set([...tree.files.keys()].flatMap(withFolders));
  return [...suspects].some((path) => changeTime(join(tree.root, path)) >= time);
}

const withFolders = (path: string): string[] => (path === "." ? [path] : [path, ...withFolders(dirname(path))]);

/** A deleted file is dated by the nearest folder that is left. */
const changeTime = (path: string): number => statusOf(path, lstatSync)?.ctimeMs ?? changeTime(dirname(path));
