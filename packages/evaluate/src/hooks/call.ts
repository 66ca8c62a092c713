import { attempt, readText } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";
import type { Host, Payload } from "./hosts/host.ts";

/** A project's folder and the world around it: all that a hook knows before it opens any of the project's files. */
export type Site = Pick<Project, "root" | "env" | "now">;

/** One event, from one host, in one project. */
export interface HookCall extends Site {
  /** Otherwise the hooks only hold the agent to the verdict on its change. */
  isEnrolled: boolean;
  host: Host;
  payload: Payload;
}

function settingsHave(root: string, { settings }: Host, words: string): boolean {
  const text = attempt(() => readText(root, settings.path));
  return typeof text === "string" && text.includes(words);
}

export const hasOwnHooks = (root: string, host: Host): boolean => settingsHave(root, host, "grimoire-hook");

/** The host's hooks were installed without the calls that `after_untrusted` must see. */
export const lacksGuard = (root: string, host: Host): boolean =>
  hasOwnHooks(root, host) && !settingsHave(root, host, host.guarded);
