import { UnreadableFile } from "@grimoire/base";
import { PLUGINS } from "../../generated/plugins.ts";
import type { Host } from "../../hooks/hosts/host.ts";

/** The text of a host's plug-in, which takes the place of `before` only if that is blank or ours. */
export function pluginFor({ events, settings }: Host, before: string): string {
  if (before.trim() && !before.includes("grimoire-hook")) {
    throw new UnreadableFile(settings.path, 1, "Another plug-in has this name.");
  }
  const watched = Object.entries(events).flatMap(([event, { matcher }]) =>
    matcher ? `  ${event}: "${matcher}",\n` : [],
  );
  return PLUGINS["opencode.js"].replace("WATCHED = {}", `WATCHED = {\n${watched.join("")}}`);
}
