import { fieldsOf, lineAt } from "@grimoire/base";
import { addedLines, isTestSettings, type Sided } from "@grimoire/examine/internal";
import type { TestRun } from "@grimoire/standard/internal/journals";

/** Something in a change that passes no judgement of its own, and that a reviewer should see. */
export type Note = NonNullable<TestRun["examination"]>["notes"][number];

const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|vue|svelte)$/;
const SUPPRESSION =
  /(?:\/\/|\/\*|#)\s*(?:@ts-(?:nocheck|ignore)|eslint-disable(?![\w-])|biome-ignore-all|type:\s*ignore|(?:ruff|flake8): noqa|mypy: ignore-errors|(?:istanbul|c8|v8) ignore file)|^#!\[allow\(/;
const RETRY =
  /\bretry["']?\s*:\s*[1-9]|\.(?:retryTimes|retries)\(\s*[1-9]|\bretries\s*:\s*(?:[1-9]|process)|--(?:retry|retries|reruns)\b|\bmark\.flaky\b/;
const RUNNER_DETECTION =
  /\b(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|VITEST(?:_\w+)?|PYTEST_(?:CURRENT_TEST|VERSION))\b|NODE_ENV\W+==+\W*test\b|["']pytest["'] in sys\.modules|typeof (?:jest|describe)\b|\btesting\.Testing\(|Lookup\("test\.|cfg!\(test\)|cfg\(not\(test\)\)/;
const THRESHOLD =
  /\b(lines|branches|functions|statements|fail[-_]under(?:-\w+)?|(?:test-coverage-\w+))["']?\s*[:= ]\s*(\d+(?:\.\d+)?)/g;
const SETTINGS = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.cfg|Makefile|vite\.config\.\w+)$/;
const HOOK_SETTINGS = /(?:^|\/)\.(?:claude|codex|cursor|gemini|github\/hooks|opencode)\//;
const PIPELINE =
  /(?:^|\/)(?:\.github\/(?:workflows|actions)\/.+|\.gitlab-ci|\.circleci\/config|azure-pipelines|bitbucket-pipelines)\.ya?ml$/;
const MCP_SETTINGS =
  /(?:^|\/)(?:\.?mcp(?:_config)?\.json|opencode\.jsonc?|\.gemini\/settings\.json|\.codex\/config\.toml)$/;

/** What a change does beside its work that makes a green gate mean less. `servers` are the declared MCP servers. */
export async function notesOn(files: readonly Sided[], servers: readonly string[]): Promise<Note[]> {
  const notes = files.flatMap((file) => [...inLines(file), ...inCoverage(file), ...inEnforcement(file)]);
  for (const file of files.filter(({ path }) => MCP_SETTINGS.test(path)))
    notes.push(...(await inServers(file, servers)));
  return notes;
}

function* inLines(file: Sided): Iterable<Note> {
  const { path, side } = file;
  const [isCode, isSettings] = [CODE.test(path), isTestSettings(path) || SETTINGS.test(path)];
  const signs = [
    ["suppression", isCode && SUPPRESSION],
    ["retry", (isSettings || (isCode && side === "test")) && RETRY],
    ["runner_detection", isCode && !isSettings && (side === "source" || side === "both") && RUNNER_DETECTION],
  ] as const;
  const added = isCode || isSettings ? addedLines(file) : [];
  const countIn = (text: string, sign: RegExp) => text.split("\n").filter((line) => sign.test(line.trim())).length;
  for (const [kind, sign] of signs) {
    // An edit of a line that already had one adds none.
    const first =
      sign && countIn(file.after, sign) > countIn(file.before, sign) && added.find(({ text }) => sign.test(text));
    if (first) yield { kind, path, line: first.line, text: first.text.slice(0, 200) };
  }
}

function* inCoverage(file: Sided): Iterable<Note> {
  const { path, before, after } = file;
  if (!isTestSettings(path) && !SETTINGS.test(path)) return;
  const lowest = (text: string) =>
    new Map(
      [...text.matchAll(THRESHOLD)]
        .map(([, name, value]) => [name, Number(value)] as const)
        .sort(([, a], [, b]) => b - a),
    );
  const now = lowest(after);
  const lowered = [...lowest(before)].filter(([name, value]) => (now.get(name) ?? 0) < value);
  const text = lowered.map(([name, value]) => `${name} from ${value} to ${now.get(name) ?? "none"}`).join(", ");
  if (text) yield { kind: "coverage", path, line: addedLines(file)[0]?.line ?? 1, text };
}

function* inEnforcement(file: Sided): Iterable<Note> {
  const { path, before, after, status } = file;
  const note = (text: string): Note => ({ kind: "enforcement", path, line: addedLines(file)[0]?.line ?? 1, text });
  const ours = (text: string) =>
    `${text.match(/grimoire-hook[^"]*|"(?:matcher|disableAllHooks)": ?(?:true|"[^"]*")/g)}`;
  if (
    HOOK_SETTINGS.test(path) &&
    (before.includes("grimoire-hook") || after.includes("disableAllHooks")) &&
    ours(before) !== ours(after)
  ) {
    yield note(
      after.includes("grimoire-hook") ? "edits the settings of Grimoire's hooks" : "takes Grimoire's hooks out",
    );
  }
  if (PIPELINE.test(path) && /grimoire/i.test(before) && before !== after) {
    yield note(`${status === "deleted" ? "deletes" : "edits"} a workflow that runs Grimoire`);
  }
}

async function inServers({ path, before, after }: Sided, servers: readonly string[]): Promise<Note[]> {
  const { parse } = path.endsWith(".toml") ? await import("smol-toml") : await import("jsonc-parser");
  const startOf = (text: string, server: string) => {
    const groups = Object.values(fieldsOf(attemptParse(parse, text)));
    const entry = groups.map((group) => fieldsOf(group)[server]).find(Boolean);
    return entry && JSON.stringify(["command", "args", "url", "httpUrl"].map((key) => fieldsOf(entry)[key]));
  };
  return servers.flatMap((server) => {
    const [was, is] = [startOf(before, server), startOf(after, server)];
    const line = lineAt(after, after.indexOf(server));
    return was && is && was !== is
      ? { kind: "enforcement", path, line, text: `makes the declared MCP server ${server} start something else` }
      : [];
  });
}

/** Settings that cannot be read are a finding of `verify`. */
function attemptParse(parse: (text: string) => unknown, text: string): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}
