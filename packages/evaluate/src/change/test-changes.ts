import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { attempt, detectTestCommand, readText } from "@grimoire/base";
import type { Project } from "@grimoire/standard/internal/project";
import { hasReached } from "@grimoire/standard/internal/tasks";
import { declaredChecks } from "../runners/checks.ts";
import type { Base } from "./base.ts";
import { onlyGains, weakenedScripts } from "./scripts.ts";
import type { Weakening } from "./weakening.ts";

/** Detection reads these; of the other files it only needs the names. */
const READ_BY_DETECTION = /^(?:package\.json|pyproject\.toml|setup\.cfg|deno\.jsonc?|(?:GNU)?[Mm]akefile)$/;

/** Changes to what "the tests" means: the command, its report, the checks, and the package scripts behind them. */
export async function testChanges(base: Base, before: Project, now: Project): Promise<Weakening[]> {
  const { at, data } = now.yaml("project_context");
  const found: Weakening[] = [];
  const detected = detectTestCommand(now.root);
  const mayDiffer = base.changed.some((path) => !path.includes("/") || /^(?:tests|spec)\//.test(path));
  const was = declaredIn(before) ?? (mayDiffer ? await detectedAt(base, detected) : detected?.command);
  const is = declaredIn(now) ?? detected?.command;
  if (was !== undefined && !onlyGains(was, is)) {
    const place = declaredIn(now) || !detected ? at("needs", "commands", "test-runner") : detected.marker;
    found.push([`changes the test command from "${was}" to "${is ?? ""}"`, place]);
  }
  const settings = before.yaml("project_context").data?.tests;
  if (settings?.junit !== undefined && data?.tests?.junit !== settings.junit) {
    found.push(["changes where the test report is read", at("tests", "junit")]);
  }
  if (`${data?.tests?.paths ?? ""}` !== `${settings?.paths ?? ""}`) {
    found.push(["changes which files count as the tests'", at("tests", "paths")]);
  }
  for (const pattern of data?.tests?.ignore?.filter((one) => !settings?.ignore?.includes(one)) ?? []) {
    found.push([`lets edits of ${pattern} go untested`, at("tests", "ignore")]);
  }
  found.push(...checkChanges(before, now));
  const commands = [was, ...declaredChecks(before).map(({ command }) => command)].join(" ");
  for (const path of base.changed.filter((changed) => posix.basename(changed) === "package.json")) {
    found.push(
      ...scriptChanges(
        path,
        (await base.text(path)) ?? "",
        attempt(() => readText(now.root, path)),
        commands,
      ),
    );
  }
  return found;
}

function* checkChanges(before: Project, now: Project): Iterable<Weakening> {
  for (const { name, command, from } of declaredChecks(before)) {
    const check = declaredChecks(now).find((other) => other.name === name);
    if (!check) yield [`removes the check ${name}`, now.yaml("project_context").at("checks")];
    else if (!onlyGains(command, check.command))
      yield [`changes the check ${name} from "${command}" to "${check.command}"`, check.place];
    else if (!hasReached(from, check.from)) yield [`puts the check ${name} off until ${check.from}`, check.place];
  }
}

/** The command detected in a copy of the base's top folders. With the same marker, a new package manager is no change. */
async function detectedAt(base: Base, today: ReturnType<typeof detectTestCommand>): Promise<string | undefined> {
  const folder = mkdtempSync(join(tmpdir(), "grimoire-base-"));
  try {
    const nested = [...(await base.list("tests")), ...(await base.list("spec"))];
    const top = (await base.list(".")).filter((name) => !nested.some((path) => path.startsWith(`${name}/`)));
    for (const path of [...top, ...nested]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), READ_BY_DETECTION.test(path) ? ((await base.text(path)) ?? "") : "");
    }
    const then = detectTestCommand(folder);
    return then && then.marker === today?.marker ? today.command : then?.command;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function scriptChanges(path: string, before: string, now: unknown, command: string): Weakening[] {
  // A package that is removed whole takes its tests with it, which the run reports.
  if (typeof now !== "string") return [];
  const lineOf = (name: string) => now.slice(0, Math.max(0, now.indexOf(`"${name}"`))).split("\n").length;
  return weakenedScripts(before, now, command).map((name) => [
    `changes the script "${name}"`,
    { path, line: lineOf(name) },
  ]);
}

const declaredIn = (project: Project) => project.yaml("project_context").data?.needs?.commands?.["test-runner"]?.trim();
