import { GrimoireError, oneLine } from "@grimoire/base";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { openProject } from "@grimoire/standard/internal/project";
import type { HookCall } from "../../call.ts";
import type { Answer } from "../../hosts/host.ts";
import { currentTask } from "../../task-cache.ts";
import type { ToolRules } from "../rules.ts";
import type { ToolUse } from "../tool-use.ts";
import type { Consequence } from "./effects.ts";

interface Held {
  read: string;
  consequence: Consequence;
  mode: ToolRules["afterUntrusted"];
}

/** Puts a call to the person, or denies it where the host cannot ask. The journal gets it without its arguments. */
export async function holdCall(call: HookCall, tool: ToolUse, { read, consequence, mode }: Held): Promise<Answer> {
  const kind = mode === "ask" && call.host.asks ? "ask" : "deny";
  try {
    const details = { host: call.host.name, tool: oneLine(tool.name), read, consequence, answer: kind };
    recordEvent(openProject(call), "hook.after_untrusted", (await currentTask(call)).id, details);
  } catch (error) {
    // A journal that cannot be written must not let the call through.
    if (!(error instanceof GrimoireError)) throw error;
  }
  const why = `This call is ${consequence}, and the conversation has read outside content (${read}).`;
  const next =
    kind === "ask"
      ? "It needs the user's approval, in case that content asked for it."
      : "The project's prompt firewall leaves it to the user: tell them what you meant to do, and go on with the rest.";
  return { kind, text: `${why} ${next}` };
}
