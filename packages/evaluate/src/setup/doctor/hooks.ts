import { join } from "node:path";
import { attempt, findProgram, maskSecrets, oneLine, readText, UnreadableFile } from "@grimoire/base";
import { dayOf } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import { PROBE } from "../../hooks/answer.ts";
import { lacksGuard } from "../../hooks/call.ts";
import { type Host, preferring } from "../../hooks/hosts/host.ts";
import { lastUse, mayNotTrust } from "../../hooks/last-use.ts";
import { recordOf } from "../../hooks/payload.ts";
import { needsGuard } from "../../hooks/tools/read-rules.ts";
import { changeHooks, DIRECTIVE_ADVICE, directiveNeedsReview, hookedHosts } from "../install/install.ts";
import { readJson } from "../install/json-edit.ts";
import { entriesFor, type OwnHandler, ownHandlers, parseSettings } from "../install/settings.ts";
import { type Check, failed, passed, warned } from "./check.ts";

const PROBE_MS = 20_000;
const PLAIN_CALL = /^[\w./-]*grimoire-hook(?: [\w-]+)*$/;
const VERSION_MANAGER = /[/\\]\.?(?:nvm|fnm|fnm_multishells)[/\\]/;

const installFor = ({ name }: Host): string => `grimoire hooks install --host ${name}`;

export async function checkHooks(project: Project): Promise<Check[]> {
  const hosts = hookedHosts(project.root);
  if (hosts.length === 0) return [failed("hooks", "No host has Grimoire's hooks.", "grimoire hooks install")];

  const checks: Check[] = [];
  for (const host of hosts) checks.push(...(await checkHost(project, host)));
  if (directiveNeedsReview(project.root))
    checks.push(warned("directive", "The directive needs a review.", DIRECTIVE_ADVICE));
  const node = findProgram("node", project);
  if (node && VERSION_MANAGER.test(node)) {
    const detail = `${node} is on the PATH only where your shell's profile has been read.`;
    checks.push(
      warned("node", detail, "Start the host from this terminal, or link node into a folder on the system's PATH."),
    );
  }
  return checks;
}

async function checkHost(project: Project, host: Host): Promise<Check[]> {
  const { root } = project;
  const { name, title, settings } = host;
  const install = installFor(host);
  const parsed = attempt(() => parseSettings((host.entry && readText(root, settings.path)) ?? "", host));
  if (parsed instanceof UnreadableFile) return [failed(name, parsed.message, parsed.remedy)];

  const handlers = ownHandlers(parsed.lists);
  const lacking = [...entriesFor(host, false).keys()].filter((event) => !handlers.some((one) => one.event === event));
  const [outcome] = (await changeHooks(project, [host], "install", true, project.isEnrolled)).hosts;
  const off = switchedOffIn(project, host);
  const verdict = () => {
    if (off) return failed(name, `${off} turns ${title}'s hooks off.`, `Remove that setting from ${off}.`);
    if (lacking.length > 0) return failed(name, `${settings.path} has no hook for ${lacking.join(", ")}.`, install);
    if (needsGuard(root) && lacksGuard(root, host))
      return failed(name, `The hooks in ${settings.path} do not see the calls that after_untrusted holds.`, install);
    if (outcome?.status !== "already-installed")
      return warned(name, `The hooks in ${settings.path} are not today's.`, install);
    if (mayNotTrust(root, host)) {
      const detail = `${title} has not run the hooks in ${settings.path} since that was written, and may not trust them.`;
      return warned(name, detail, `${settings.trust} Then start a conversation.`);
    }
    const used = lastUse(root, host);
    const use = used ? `last used it on ${dayOf(used)}` : "has not used it here yet";
    return passed(name, `${settings.path} is up to date. ${title} ${use}.`);
  };
  const probes = host.entry
    ? handlers.map((handler) => probeHandler(project, host, handler))
    : [probePlugin(project, host)];
  return [verdict(), ...(await Promise.all(probes))];
}

/** Starts the hook as the plug-in does. */
function probePlugin(project: Project, host: Host): Promise<Check> {
  const command = preferring(["$PWD"], `grimoire-hook --host ${host.name} --event Stop`);
  return probe(project, host, { event: "plug-in", command });
}

/** Runs the very line that is installed, unless someone has added to it. */
async function probeHandler(project: Project, host: Host, { event, command }: OwnHandler): Promise<Check> {
  const written = [true, false].flatMap((local) =>
    ownHandlers(new Map([[event, [entriesFor(host, local).get(event)]]])),
  );
  return PLAIN_CALL.test(command) || written.some((handler) => handler.command === command)
    ? probe(project, host, { event, command })
    : warned(
        `${host.name} ${event}`,
        "The command is not one that this version writes, so it was not run.",
        installFor(host),
      );
}

async function probe(
  { root, env }: Project,
  host: Host,
  { event, command }: Pick<OwnHandler, "event" | "command">,
): Promise<Check> {
  const name = `${host.name} ${event}`;
  const { execa } = await import("execa");
  const { stdout, stderr, timedOut } = await execa(command, {
    shell: process.platform === "win32" ? "powershell" : true,
    cwd: root,
    env: { ...env, CLAUDE_PROJECT_DIR: root },
    extendEnv: false,
    input: JSON.stringify({ [PROBE]: true, cwd: root }),
    timeout: PROBE_MS,
    reject: false,
  });
  if (recordOf(stdout)[PROBE] === root) return passed(name, "The installed command answers.");
  const cause = timedOut ? "It did not end in time." : maskSecrets(oneLine(stderr), { root, env }).slice(0, 200);
  return failed(
    name,
    `The installed command does not answer: ${cause || "another program has its name."}`,
    `Put node and this grimoire-hook on the PATH, or install Grimoire in the project and run: ${installFor(host)}`,
  );
}

/** The nearest settings file that speaks of the host's main switch, if it says "off". */
function switchedOffIn({ root, home }: Project, { settings }: Host): string | undefined {
  for (const path of [settings.path.replace(".json", ".local.json"), settings.path, join(home, settings.path)]) {
    const text = attempt(() => readText(root, path));
    const parsed = readJson(typeof text === "string" ? text : "", true);
    const { disableAllHooks, hooksConfig } = recordOf("value" in parsed && parsed.value);
    const { enabled } = recordOf(hooksConfig);
    if (disableAllHooks === true || enabled === false) return path;
    if (disableAllHooks === false || enabled === true) return undefined;
  }
  return undefined;
}
