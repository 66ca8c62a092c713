import { relative, resolve, sep } from "node:path";
import { isRecord, maskSecrets, resolveInside, withoutFolders } from "@grimoire/base";
import { testRunIn } from "@grimoire/examine/internal";
import { appendJsonLines, taskPaths } from "@grimoire/standard/internal/files";
import type { ObservedAction } from "@grimoire/standard/internal/journals";
import type { HookCall } from "../call.ts";
import { joinConversation } from "../conversation.ts";
import { textAt } from "../payload.ts";
import { currentTask } from "../task-cache.ts";
import { commandLineOf, type ToolUse, targetsOf, toolUseOf } from "./tool-use.ts";

const LONGEST_COMMAND = 32 * 1024;

/** Adds the command that a tool ran, or the files that it wrote, to the current task's evidence log. */
export async function recordActions(call: HookCall, failureEvent: boolean): Promise<void> {
  const tool = toolUseOf(call.payload);
  const failed = failureEvent || Boolean(isRecord(tool.result) && tool.result.error);
  if (tool.kind === "shell") return logActions(call, commandOf(call, tool, failed));
  if (failed || tool.kind !== "write") return;
  const paths = targetsOf(tool).map((path) => recordable(call, fromRoot(call, path)));
  await logActions(
    call,
    [...new Set(paths)].map((path) => ({ type: "file_write", path })),
  );
}

export async function logActions(call: HookCall, actions: ObservedAction[]): Promise<void> {
  if (actions.length === 0) return;
  const { id } = await currentTask(call);
  const ts = call.now().toISOString();
  appendJsonLines(
    call.root,
    taskPaths(id).evidence_log,
    actions.map((action) => ({ ts, ...action })),
  );
  joinConversation(call, id);
}

function commandOf(call: HookCall, tool: ToolUse, failed: boolean): ObservedAction[] {
  const command = commandLineOf(tool)?.slice(0, LONGEST_COMMAND);
  if (!command) return [];
  const run = testRunIn(command);
  const inBackground = tool.input.run_in_background || tool.input.is_background;
  const code = failed ? failureCode(call) : (statedCode(tool.result) ?? call.host.exitCode(tool.result, command));
  const known = code !== undefined && !inBackground && run !== "hidden";
  return [
    { type: run ? "test_run" : "bash", command: recordable(call, command).trim(), ...(known && { exit_code: code }) },
  ];
}

function statedCode(result: unknown): number | undefined {
  if (!isRecord(result)) return undefined;
  const code = [result.exit_code, result.exitCode, result.returncode, result.return_code].find(Number.isInteger);
  return code === undefined ? undefined : Number(code);
}

/** Only the start of the message is the host's own; the rest is the command's output. */
function failureCode({ payload }: HookCall): number | undefined {
  const message = textAt(payload, "error", "error_message") ?? "";
  const code = /^(?:Command failed with )?exit code ([1-9]\d*)\b/i.exec(message)?.[1];
  return code === undefined ? undefined : Number(code);
}

/** A relative path starts from where the agent is, which may be a subfolder. */
function fromRoot({ root, payload }: HookCall, path: string): string {
  const whole = resolve(root, textAt(payload, "cwd") ?? ".", path);
  const inside = resolveInside(root, whole);
  return inside ? relative(root, inside).replaceAll(sep, "/") : whole;
}

/** The log stays on this machine, so a hook spares itself the search for env files. The gate masks what it copies. */
const recordable = ({ root, env }: HookCall, text: string): string =>
  withoutFolders(maskSecrets(text, { env }), { root, home: env.HOME ?? env.USERPROFILE ?? "" });
