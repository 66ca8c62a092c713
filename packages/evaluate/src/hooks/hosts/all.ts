import { failure } from "@grimoire/base";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";
import type { Host } from "./host.ts";
import { opencode } from "./opencode.ts";

export const HOSTS: readonly Host[] = [claude, codex, gemini, cursor, copilot, opencode];

const ALIASES = new Map([
  ["claude-code", "claude"],
  ["gemini-cli", "gemini"],
  ["github-copilot", "copilot"],
  ["vscode", "copilot"],
]);

export function hostNamed(given: string): Host {
  const wanted = given.trim().toLowerCase();
  const host = HOSTS.find(({ name }) => name === (ALIASES.get(wanted) ?? wanted));
  if (host) return host;
  const remedy = `Choose one of: ${HOSTS.map(({ name }) => name).join(", ")}.`;
  throw failure("unknown_host", `There are no hooks for a host named "${given}".`, remedy);
}
