import { readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt, isFile, type Repository, readText, resolveInside, statusOf, UnreadableFile } from "@grimoire/base";
import type { HooksReport } from "@grimoire/standard";
import { uncommittedAmong } from "@grimoire/standard/internal/evidence";
import { gatedRoot, isEnrolled, withLock, writeInside, writeText } from "@grimoire/standard/internal/files";
import { DIRECTIVE, DIRECTIVE_PATH, LONGEST_DIRECTIVE, ownDirective } from "../../hooks/activation.ts";
import { HOSTS, hostNamed } from "../../hooks/hosts/all.ts";
import { type Host, withGuard } from "../../hooks/hosts/host.ts";
import { LOCAL_BIN } from "../../hooks/runnable.ts";
import { needsGuard } from "../../hooks/tools/read-rules.ts";
import { hasCustomisedHooks } from "./customised.ts";
import { stayOutOfTheWay } from "./guest.ts";
import { pluginFor } from "./plugin.ts";
import { entriesFor, ownHandlers, parseSettings, withEntries } from "./settings.ts";

export interface HooksOptions {
  /** An enrolled folder, or any of a git repository. Default: the nearest enrolled one, else the nearest that has tests. */
  root?: string | undefined;
  /** `claude`, `codex`, `gemini`, `cursor`, `copilot` or `opencode`. Default: those that have our hooks, else `claude`. */
  hosts?: readonly string[] | undefined;
  dryRun?: boolean | undefined;
  /** The environment that git gets. Default: the real one. */
  env?: NodeJS.ProcessEnv | undefined;
}

/** Adds our hooks to the hosts' settings in the project, or brings them up to date. All else there is kept. */
export async function installHooks({
  hosts = [],
  dryRun = false,
  env = process.env,
  ...options
}: HooksOptions = {}): Promise<HooksReport> {
  const root = gatedRoot(options.root);
  const chosen = hosts.length > 0 ? hosts.map(hostNamed) : hookedHosts(root);
  const report = await changeHooks(
    { root, env },
    chosen.length > 0 ? chosen : [hostNamed("claude")],
    "install",
    dryRun,
    isEnrolled(root),
  );
  if (report.written.length === 0 || !isEnrolled(root)) return report;
  const { edited, notices } = stayOutOfTheWay(root, hookedHosts(root), dryRun);
  return { ...report, written: [...report.written, ...edited], notices: [...report.notices, ...notices] };
}

/** Removes our hooks from the hosts' settings, by default from all of them. The directive's file stays. */
export async function uninstallHooks({
  hosts = [],
  dryRun = false,
  env = process.env,
  ...options
}: HooksOptions = {}): Promise<HooksReport> {
  return changeHooks(
    { root: gatedRoot(options.root), env },
    hosts.length > 0 ? hosts.map(hostNamed) : HOSTS,
    "uninstall",
    dryRun,
  );
}

/** The hosts whose settings name a hook of ours, or of the Python kit. */
export const hookedHosts = (root: string): Host[] =>
  HOSTS.filter((host) => settingsFiles(root, host).some((path) => hasOurHooks(root, host, path)));

/** A plug-in or a malformed file is judged by its text. */
function hasOurHooks(root: string, host: Host, path: string): boolean {
  const text = attempt(() => readText(root, path));
  if (typeof text !== "string") return false;
  const settings = attempt(() => parseSettings(text, host));
  return settings instanceof UnreadableFile ? text.includes("grimoire-hook") : ownHandlers(settings.lists).length > 0;
}

const hasLocalLauncher = (root: string): boolean => isFile(root, `${LOCAL_BIN}/grimoire-hook`);

/** A directive that names no task, as the Python kit's first ones, or that is too long to be read at each start. */
export function directiveNeedsReview(root: string): boolean {
  const text = ownDirective(root) ?? DIRECTIVE;
  return !text.includes("{task_id}") || text.trim().length > LONGEST_DIRECTIVE;
}

export const DIRECTIVE_ADVICE = `${DIRECTIVE_PATH} lacks {task_id} or is past ${LONGEST_DIRECTIVE} characters. Edit it, or delete it for the built-in directive.`;

type Direction = "install" | "uninstall";
/** The new text of each file that changes; undefined deletes it. */
type Changes = Map<string, string | undefined>;

/** Without `isDirected` the project gets no directive of its own to edit, which is for one that has tasks. */
export async function changeHooks(
  repository: Repository,
  hosts: readonly Host[],
  direction: Direction,
  dryRun: boolean,
  isDirected = true,
) {
  const { root } = repository;
  const customised = hosts.flatMap((host) =>
    settingsFiles(root, host).filter((path) => hasCustomisedHooks(root, host, path)),
  );
  const unsaved = await uncommittedAmong(repository, customised);

  function change(): HooksReport {
    const isGuarded = direction === "install" && needsGuard(root);
    const plans = [...new Set(hosts)].map((host) =>
      planHost(root, isGuarded ? withGuard(host) : host, direction, isDirected, unsaved),
    );
    const changes = plans.flatMap((plan) => [...plan.changes]);
    for (const [path, text] of dryRun ? [] : changes) {
      if (text === undefined) writeInside(root, path, (file) => rmSync(file));
      else writeText(root, path, text);
    }
    return {
      ok: plans.every(({ outcome }) => outcome.status !== "skipped-invalid-settings"),
      project_root: root,
      dry_run: dryRun,
      hosts: plans.map(({ outcome }) => outcome),
      written: changes.map(([path]) => path),
      notices: plans.flatMap(({ notices }) => notices),
    };
  }
  return dryRun ? change() : withLock(root, change);
}

const OUTCOMES = {
  install: { changed: "installed", unchanged: "already-installed" },
  uninstall: { changed: "removed", unchanged: "not-installed" },
} as const;

function planHost(root: string, host: Host, direction: Direction, isDirected: boolean, unsaved: readonly string[]) {
  const { name, title, settings } = host;
  const outcome = (status: HooksReport["hosts"][number]["status"], message: string) => ({
    host: name,
    path: settings.path,
    status,
    message,
  });
  const installing = direction === "install";
  const changes = attempt(() => planSettings(root, host, installing));
  const leftAlone = (problem: string, remedy: string) => {
    const message = `${problem} It was left as it is. ${remedy}, then run: grimoire hooks ${direction} --host ${name}`;
    return {
      outcome: outcome("skipped-invalid-settings", message),
      changes: new Map<string, string>(),
      notices: [message],
    };
  };
  if (changes instanceof UnreadableFile) return leftAlone(changes.message, "Correct it");
  const edited = unsaved.find((path) => changes.has(path));
  if (edited)
    return leftAlone(
      `${edited} has a hook of ours that someone has edited, and git does not hold the edit.`,
      "Commit or undo that",
    );

  const status = OUTCOMES[direction][changes.size > 0 ? "changed" : "unchanged"];
  const notices = status === "installed" && settings.trust ? [settings.trust] : [];
  if (installing && name === "claude" && isDirected) {
    const absent = !statusOf(join(root, DIRECTIVE_PATH));
    if (absent && resolveInside(root, DIRECTIVE_PATH)) changes.set(DIRECTIVE_PATH, DIRECTIVE);
    if (directiveNeedsReview(root)) notices.push(DIRECTIVE_ADVICE);
  }
  return { outcome: outcome(status, `${title}'s hooks are ${status.replace("-", " ")}.`), changes, notices };
}

function planSettings(root: string, host: Host, installing: boolean): Changes {
  const changes: Changes = new Map();
  for (const path of settingsFiles(root, host)) {
    const isWanted = installing && path === host.settings.path;
    if (!isWanted && !hasOurHooks(root, host, path)) continue;
    if (!resolveInside(root, path)) throw new UnreadableFile(path, 1, "The path leads outside the project.");
    if (statusOf(join(root, path))?.isFile() === false) throw new UnreadableFile(path, 1, "It is not a file.");
    const before = readText(root, path) ?? "";
    const entries = isWanted ? entriesFor(host, hasLocalLauncher(root)) : new Map();
    const after = host.entry
      ? withEntries(before, host, entries, path)
      : isWanted
        ? pluginFor(host, before)
        : undefined;
    if (after !== before) changes.set(path, after);
  }
  return changes;
}

/** The host's file, and those beside it in which the Python kit keeps one event each. */
function settingsFiles(root: string, { name, settings: { path } }: Host): string[] {
  const folder = dirname(path);
  const beside =
    name === "copilot" && statusOf(join(root, folder))?.isDirectory() ? readdirSync(join(root, folder)) : [];
  return [path, ...beside.filter((file) => /^grimoire-[a-z-]+\.json$/.test(file)).map((file) => `${folder}/${file}`)];
}
