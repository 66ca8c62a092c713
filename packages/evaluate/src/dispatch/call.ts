import { runInGroup } from "@grimoire/base";
import { WITHHELD } from "@grimoire/examine/internal";
import type { Project } from "@grimoire/standard/internal/project";
import type { Task } from "@grimoire/standard/internal/tasks";
import { fillIn } from "../providers/invocation.ts";
import type { Candidate } from "./plan.ts";
import { type Reply, readReply } from "./reply.ts";

/** Set for a provider, so that the agent which it starts cannot dispatch in turn, outside the caps. */
export const DISPATCH_VARIABLE = "GRIMOIRE_DISPATCH";
/** Cost and errors come last in every CLI's output, so only its end is kept. */
const KEPT_LENGTH = 4 * 1024 * 1024;

export interface ProviderCall extends Reply {
  exitCode: number | null;
  timedOut: boolean;
  durationMs: number;
}

/** Starts the provider's CLI without a shell, in a process group that does not outlive the call. */
export async function callProvider(
  { root, env }: Project,
  task: Task,
  { file, args, model }: Candidate,
  { prompt, timeoutMs, signal }: { prompt: string; timeoutMs: number; signal?: AbortSignal | undefined },
): Promise<ProviderCall> {
  const output = { stdout: "", stderr: "" };
  const inherited = Object.entries(env).filter(([name]) => !WITHHELD.test(name));
  const { exitCode, timedOut, durationMs, outputTail } = await runInGroup({
    root,
    command: file,
    args: fillIn(args, { model: model.id, prompt }),
    env: { ...Object.fromEntries(inherited), GRIMOIRE_TASK_ID: task.id, [DISPATCH_VARIABLE]: "1" },
    timeoutMs,
    signal,
    onOutput(chunk, stream) {
      output[stream] += chunk;
      if (output[stream].length > 2 * KEPT_LENGTH) output[stream] = output[stream].slice(-KEPT_LENGTH);
    },
  });
  const isSilent = output.stdout === "" && output.stderr === "";
  const reply = readReply({ ...output, ...(isSilent && { stderr: outputTail }), exitCode });
  return { ...reply, exitCode, timedOut, durationMs };
}
