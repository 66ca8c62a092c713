import { type Fingerprint, fingerprintTree, GrimoireError } from "@grimoire/base";
import { BOOTSTRAP } from "@grimoire/standard/internal/files";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { openProject, type Project } from "@grimoire/standard/internal/project";
import { findTask, type Task } from "@grimoire/standard/internal/tasks";
import { gateTask } from "../../gate/gate.ts";
import { type HookCall, hooksBlock } from "../call.ts";
import { conversationOf, notePath, startOf } from "../conversation.ts";
import type { Answer, Payload } from "../hosts/host.ts";
import { readNote, writeNote } from "../notes.ts";
import { recordOf, textAt } from "../payload.ts";
import { lastHandover } from "./handover.ts";
import { type Objection, objectionTo, unjudged } from "./objection.ts";
import { editedSince, startingDigest } from "./starting-tree.ts";

/** Some hosts have no limit of their own, and their loop flags differ, so this count is the only guard. */
const MOST_BLOCKS = 3;

/** What earlier stops of the conversation found. */
interface Stops {
  blocks: number;
  /** The tree on which the hook gave up. It blocks again only for further changes. */
  abandoned?: string | undefined;
  /** The tree as a task was closed or blocked with it, and when that was. */
  handedOver?: string | undefined;
  handedOverAt: number;
}

/** Whether the agent may end its turn. It asks the gate, and never runs a test. */
export async function judgeStop(call: HookCall): Promise<Answer | undefined> {
  if (!isTheEnd(call.payload)) return undefined;
  return decide(call).catch((error: unknown): Answer => ({ kind: "warn", text: unjudged(error).forUser }));
}

/**
 * Not a turn that was interrupted or broke down, a subagent's, or one that waits for a subagent and will go on.
 * A command in the background is no excuse: it may never end.
 */
function isTheEnd({ status, parentAgentId, background_tasks: tasks }: Payload): boolean {
  const isAtWork = (task: Payload) => task.type === "subagent" && task.status === "running";
  const waits = Array.isArray(tasks) && tasks.map(recordOf).some(isAtWork);
  return status !== "aborted" && status !== "error" && !parentAgentId && !waits;
}

async function decide(call: HookCall): Promise<Answer | undefined> {
  const conversation = conversationOf(call);
  const path = notePath(conversation, "stops");
  const stops = readStops(call.root, path);
  const keep = (changes: Partial<Stops>) => writeNote(call.root, path, { ...stops, blocks: 0, ...changes });

  const tree = await fingerprintTree(call);
  if ([stops.handedOver, await startingDigest(call, conversation, tree)].includes(tree.digest)) {
    keep({});
    return undefined;
  }

  const project = openProject(call);
  const task = taskOrFailure(project);
  const handedOverAt = task instanceof GrimoireError ? undefined : await handover(call, task, tree, stops);
  if (handedOverAt) {
    keep({ handedOver: tree.digest, handedOverAt });
    return undefined;
  }

  const objection = task instanceof GrimoireError ? unjudged(task) : await askGate(project, task, tree);
  if (!objection?.forAgent || !hooksBlock(project) || stops.abandoned === tree.digest) {
    keep({});
    return objection && { kind: "warn", text: objection.forUser };
  }
  // A block that cannot be counted could repeat for ever.
  if (stops.blocks < MOST_BLOCKS) {
    const counted = keep({ blocks: stops.blocks + 1 });
    return counted ? { kind: "block", text: objection.forAgent } : { kind: "warn", text: objection.forUser };
  }
  keep({ abandoned: tree.digest });
  const details = { host: call.host.name, blocks: stops.blocks, errors: objection.errors };
  recordEvent(project, "task.unproven", task instanceof GrimoireError ? BOOTSTRAP : task.id, details);
  return { kind: "warn", text: `The agent was let go after ${MOST_BLOCKS} refusals. ${objection.forUser}` };
}

function readStops(root: string, path: string): Stops {
  const note = readNote(root, path);
  return {
    blocks: Number(note.blocks) || 0,
    abandoned: textAt(note, "abandoned"),
    handedOver: textAt(note, "handedOver"),
    handedOverAt: Number(note.handedOverAt) || 0,
  };
}

function taskOrFailure(project: Project): Task | GrimoireError {
  try {
    return findTask(project);
  } catch (error) {
    if (error instanceof GrimoireError) return error;
    throw error;
  }
}

/** The time of a new handover that covers the whole tree: nothing has been edited since. */
async function handover(call: HookCall, task: Task, tree: Fingerprint, stops: Stops): Promise<number | undefined> {
  const start = startOf(call.root, conversationOf(call));
  const time = lastHandover(call.root, start, task) ?? 0;
  return time > stops.handedOverAt && !(await editedSince(call, { ...start, time }, tree)) ? time : undefined;
}

// A hook runs outside the host's sandbox, so it loads no code that the agent can edit.
const askGate = (project: Project, task: Task, tree: Fingerprint): Promise<Objection | undefined> =>
  gateTask({ ...project, loadChecks: false }, task, task.state, { run: false, tree }).then(objectionTo, unjudged);
