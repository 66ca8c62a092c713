import { type Fingerprint, GrimoireError, isProse } from "@grimoire/base";
import { BOOTSTRAP } from "@grimoire/standard/internal/files";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { openRepository, type Project } from "@grimoire/standard/internal/project";
import { editedSinceRun, runStateOf } from "@grimoire/standard/internal/runs";
import { findTask, type Task } from "@grimoire/standard/internal/tasks";
import { gate } from "../../gate/gate.ts";
import { readNote, writeNote } from "../../notes/notes.ts";
import type { HookCall } from "../call.ts";
import { conversationOf, notePath, startOf } from "../conversation.ts";
import type { Answer, Payload } from "../hosts/host.ts";
import { recordOf, textAt } from "../payload.ts";
import { lastHandover } from "./handover.ts";
import { objectionTo, unjudged } from "./objection.ts";
import { codeOf, editedSince, startingDigest } from "./starting-tree.ts";

/** Some hosts have no limit of their own, and their loop flags differ, so this count is the only guard. */
const MOST_BLOCKS = 3;

/** What earlier stops of the conversation found. */
interface Stops {
  blocks: number;
  /** The tree on which the hook gave up. It blocks again only for further changes. */
  abandoned?: string | undefined;
  /** The tree on which it last held the agent for a red test. */
  heldRed?: string | undefined;
  /** The warnings that the agent has been sent back for. */
  told: string[];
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

  const tree = await codeOf(call);
  if ([stops.handedOver, await startingDigest(call, conversation, tree)].includes(tree.digest)) {
    keep({});
    return undefined;
  }

  const project = openRepository(call);
  const task = taskOrFailure(project);
  const handedOverAt = task instanceof GrimoireError ? undefined : await handover(call, task, tree, stops);
  if (handedOverAt) {
    keep({ handedOver: tree.digest, handedOverAt });
    return undefined;
  }

  const objection =
    task instanceof GrimoireError
      ? unjudged(task)
      : await askGate(project, task, tree.whole, stops.told).catch(unjudged);
  if (!objection?.forAgent || !project.enforce || stops.abandoned === tree.digest) {
    keep({});
    return objection && { kind: "warn", text: objection.forUser };
  }
  const heldRed = objection.errors.includes("acceptance.test_run_failed") ? tree.digest : undefined;
  // It was told that it may leave a test red, and it has.
  const staysRed = heldRed !== undefined && heldRed === stops.heldRed;
  if (!staysRed && stops.blocks < MOST_BLOCKS) {
    // A block that cannot be counted could repeat for ever.
    const counted = keep({ blocks: stops.blocks + 1, heldRed, told: [...stops.told, ...objection.warnings] });
    return counted ? { kind: "block", text: objection.forAgent } : { kind: "warn", text: objection.forUser };
  }
  keep({ abandoned: tree.digest });
  const details = { host: call.host.name, blocks: stops.blocks, errors: objection.errors };
  recordEvent(project, "task.unproven", task instanceof GrimoireError ? BOOTSTRAP : task.id, details);
  const how = staysRed ? "stopped with a test still red" : `was let go after ${MOST_BLOCKS} refusals`;
  return { kind: "warn", text: `The agent ${how}. ${objection.forUser}` };
}

function readStops(root: string, path: string): Stops {
  const note = readNote(root, path);
  return {
    blocks: Number(note.blocks) || 0,
    abandoned: textAt(note, "abandoned"),
    heldRed: textAt(note, "heldRed"),
    told: Array.isArray(note.told) ? note.told.map(String) : [],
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

async function askGate(project: Project, task: Task, now: Fingerprint, told: readonly string[]) {
  const run = await runStateOf(project, task.id, async () => now);
  const isButProse = run?.stale === "content" && (await editedSinceRun(project, run))?.every(isProse);
  const tree = isButProse ? { ...now, digest: run.record?.tree_fingerprint ?? "" } : now;
  // A hook runs outside the host's sandbox, so it loads no code that the agent can edit.
  return objectionTo(await gate({ ...project, loadChecks: false }, { tree, sawWork: true }), told);
}
