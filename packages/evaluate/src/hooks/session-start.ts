import { isFile } from "@grimoire/base";
import { BOOTSTRAP, PATHS, taskPaths } from "@grimoire/standard/internal/files";
import { readBundleNote } from "../runtime/context/note.ts";
import { directiveFor, LONGEST_DIRECTIVE, PLAIN_DIRECTIVE } from "./activation.ts";
import { type HookCall, lacksGuard } from "./call.ts";
import { beginConversation, conversationOf } from "./conversation.ts";
import type { Answer } from "./hosts/host.ts";
import { runnable } from "./runnable.ts";
import { currentTask } from "./task-cache.ts";
import { toolRules } from "./tools/rules.ts";

const GUARD_IS_OFF =
  "The prompt firewall sets after_untrusted, but the installed hooks cannot enforce it yet. The user needs to know, and to run: grimoire hooks install\n";

/** Has `noteStartingTree` run for this conversation in a process that the session does not wait for. */
export type InBackground = (root: string, conversation: string) => Promise<void>;

export async function startSession(call: HookCall, inBackground: InBackground): Promise<Answer> {
  const { root } = call;
  if (!call.isEnrolled) {
    if (beginConversation(call, BOOTSTRAP)) await inBackground(root, conversationOf(call));
    return { kind: "context", text: PLAIN_DIRECTIVE };
  }
  const task = await currentTask(call);
  if (!task.files.every((path) => isFile(root, path))) {
    await (await import("./task-lookup.ts")).scaffoldQuietly(call, task.id);
  }
  if (beginConversation(call, task.id)) await inBackground(root, conversationOf(call));
  // A project in disorder still gets its directive.
  const rules = await toolRules(call).catch(() => undefined);
  const isUnguarded = rules?.afterUntrusted && lacksGuard(root, call.host);
  const directive = directiveFor(root, task.id);
  const text = (await hasContext(call, task.id)) ? withBundle(root, directive, task.id) : directive;
  return { kind: "context", text: text + (isUnguarded ? `\n${GUARD_IS_OFF}` : "") };
}

/** Whether the task's bundle holds something. One that may be stale is built again first. */
async function hasContext(call: HookCall, taskId: string): Promise<boolean> {
  if (taskId === BOOTSTRAP) return false;
  const note = readBundleNote(call.root, taskId);
  // Until `up` writes these rules, git tracks the bundle, and one that came with the checkout is left as it is.
  if (note ? !note.isTouched : !isFile(call.root, `${PATHS.output}/.gitignore`)) return note?.holdsSomething ?? false;
  await (await import("./task-lookup.ts")).rebuildQuietly(call, taskId);
  return readBundleNote(call.root, taskId)?.holdsSomething ?? false;
}

/** Says where the bundle is, in the longest words that the directive has room for. */
function withBundle(root: string, directive: string, taskId: string): string {
  const path = taskPaths(taskId).context_bundle;
  const texts = [
    `Documentation and lessons that bear on this task are in ${path}.`,
    `Its context: ${path}`,
    `See ${PATHS.output}/context/.`,
  ].map((line) => `${directive.trimEnd()} ${line}\n`);
  return texts.find((text) => runnable(root, text).length <= LONGEST_DIRECTIVE) ?? directive;
}
