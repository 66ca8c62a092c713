// Whether someone has added to a hook of ours, so that replacing or removing it would lose their work.
import { attempt, isRecord, readText, UnreadableFile } from "@grimoire/base";
import { type Host, withGuard } from "../../hooks/hosts/host.ts";
import { pluginFor } from "./plugin.ts";
import { entriesFor, type OwnHandler, ownHandlers, parseSettings } from "./settings.ts";

/** One call of our program, or of the Python kit's, with what any release has put around it. */
const OWN_LINE =
  /^(?:d=\$PWD; until [^;]+; do [^;]+; done; )?(?:export PATH="[^"]*"; |\$env:PATH = "[^"]*"; )?"?[^\s;&|=]*grimoire[^;&|<>\n]*(?:; exit 0)?$/;

/** What a new release may change in an entry. Every other setting is the user's to change. */
const OURS_TO_CHANGE = ["matcher", "command", "commandWindows", "bash", "powershell"];

const settingsOf = (entry: unknown): string[] =>
  Object.entries(isRecord(entry) ? entry : {}).flatMap(([key, value]) =>
    OURS_TO_CHANGE.includes(key) || key === "hooks" ? [] : JSON.stringify([key, value]),
  );

function isCustomised(host: Host, { event, handler, command }: OwnHandler): boolean {
  if (!OWN_LINE.test(command)) return true;
  const [ours] = ownHandlers(new Map([[event, [entriesFor(host, false).get(event)]]]));
  // The Python kit has settings of its own.
  if (!ours?.command.includes(command.replace(/^.*grimoire-hook|; exit 0$/g, ""))) return false;
  return settingsOf(handler).some((setting) => !settingsOf(ours.handler).includes(setting));
}

export function hasCustomisedHooks(root: string, host: Host, path: string): boolean {
  const found = attempt(() => {
    const text = readText(root, path) ?? "";
    if (!host.entry) return ![host, withGuard(host)].some((one) => pluginFor(one, text) === text) && text.trim() !== "";
    return ownHandlers(parseSettings(text, host, path).lists).some((handler) => isCustomised(host, handler));
  });
  return !(found instanceof UnreadableFile) && found;
}
