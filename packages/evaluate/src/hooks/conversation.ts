import { rmSync } from "node:fs";
import { join } from "node:path";
import { headCommit, isFile, statusOf } from "@grimoire/base";
import { PATHS, writeInside } from "@grimoire/standard/internal/files";
import { noteName, readNote, writeNote } from "../notes/notes.ts";
import { noteSessionStart } from "../notes/session-commit.ts";
import type { HookCall, Site } from "./call.ts";
import { textAt } from "./payload.ts";

export const CONVERSATIONS = `${PATHS.hooks}/conversations`;

/** Each note has one writer, so that none needs a lock. None has an extension, so that no formatter reads it. */
export const notePath = (conversation: string, note: "start" | "tree" | "stops" | "untrusted"): string =>
  `${CONVERSATIONS}/${noteName(conversation)}/${note}`;

/** What was cheap to know when a conversation began. */
export interface Start {
  /** By the file system's clock, which also dates the edits. Zero when the beginning was not seen. */
  time: number;
  commit: string | undefined;
  task: string | undefined;
  host: string | undefined;
}

/** Copilot gives a subagent a session of its own, but its work is part of its parent's conversation. */
const sessionId = ({ payload }: HookCall) =>
  textAt(payload, "parentAgentId", "conversation_id", "session_id", "sessionId");

export const conversationOf = (call: HookCall): string => sessionId(call) ?? `unnamed-${call.host.name}`;

/** True when this is a new conversation. A resumed or compacted one keeps its beginning. */
export function beginConversation(call: HookCall, task: string): boolean {
  const conversation = conversationOf(call);
  if (!isFile(call.root, notePath(conversation, "start"))) return noteStart(call, { task });
  // Without an id, only the source tells a new conversation from the last one.
  if (sessionId(call) || call.payload.source === "resume" || call.payload.source === "compact") return false;
  for (const note of ["tree", "stops", "untrusted"] as const) {
    writeInside(call.root, notePath(conversation, note), (file) => rmSync(file, { force: true }));
  }
  return noteStart(call, { task, at: call.now() });
}

/** For a conversation first met halfway, as when it enters a worktree. The whole change then counts as its own. */
export function joinConversation(call: HookCall, task: string): void {
  if (!isFile(call.root, notePath(conversationOf(call), "start"))) noteStart(call, { task, late: true });
}

function noteStart(call: HookCall, facts: { task: string; at?: Date; late?: true }): boolean {
  const commit = headCommit(call.root);
  if (!facts.late) noteSessionStart(call, commit);
  return writeNote(call.root, notePath(conversationOf(call), "start"), { host: call.host.name, commit, ...facts });
}

export function startOf(root: string, conversation: string): Start {
  const path = notePath(conversation, "start");
  const note = readNote(root, path);
  const host = textAt(note, "host");
  return {
    time: host && !note.late ? (statusOf(join(root, path))?.mtimeMs ?? 0) : 0,
    commit: host ? textAt(note, "commit") : "HEAD",
    task: textAt(note, "task"),
    host,
  };
}

/** Fingerprints the tree that a conversation began with, for Stop to compare. Too slow for a session to wait for. */
export async function noteStartingTree(site: Pick<Site, "root" | "env">, conversation: string): Promise<void> {
  await (await import("./stop/starting-tree.ts")).prepareConversation(site, conversation);
}
