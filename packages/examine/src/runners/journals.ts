// Reads what the probes wrote: `<runner>@<process>.jsonl`, and beside it the runner's output or its JUnit report.
import { createReadStream, existsSync, readdirSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { mapTexts } from "@grimoire/base";
import { folderNameOf, RUNNERS } from "./all.ts";
import { folderAt } from "./folder.ts";
import type { Place } from "./place.ts";
import type { Report } from "./report.ts";
import type { Launch, Reported, Runner, RunnerEvent, Start } from "./runner.ts";

/** Where the runners ran. `root` has no symlink in it. */
type Site = { root: string } & Pick<Place, "view" | "outward">;

/** One report for each runner that the suite started, however many processes it took. */
export async function readJournals(folder: string, site: Site): Promise<Report[]> {
  const names = readdirSync(folder).sort();
  const reports: Report[] = [];
  for (const runner of RUNNERS) {
    const prefix = `${folderNameOf(runner)}@`;
    const journals = new Set(names.flatMap((name) => (name.startsWith(prefix) ? name.replace(/\..*/, "") : [])));
    const processes: Process[] = [];
    for (const journal of journals) processes.push(await readProcess(runner, join(folder, journal), site));
    if (processes.length > 0) reports.push(reportOf(runner, processes));
  }
  return reports;
}

/** What one process of a runner said. */
interface Process extends Pick<Report, "failures"> {
  tests: Reported[];
  start?: Start;
  /** Undefined if the probe never got hold of the runner. */
  running?: boolean;
  exitCode?: number;
}

async function readProcess(runner: Runner, journal: string, site: Site): Promise<Process> {
  const said: Process = { tests: [], failures: [] };
  const placed = (file: string | undefined) => file && { file: fromRoot(file, site) };
  for await (const seen of eventsOf(runner, journal, site)) {
    const event = mapTexts(seen, site.outward);
    if (event.type === "exit") said.exitCode = event.code;
    else if (event.type === "state") said.running = event.running;
    else if (event.type === "launch") said.start = event;
    else if (event.type === "failure") said.failures.push({ ...placed(event.file), message: event.message });
    else said.tests.push({ ...event, ...placed(event.file) });
  }
  return said;
}

const commandOf = ({ start }: Process): string => JSON.stringify([start?.cwd, start?.argv]);

function reportOf(runner: Runner, unordered: readonly Process[]): Report {
  // Namesakes are numbered in this order, which must not be that of a race.
  const processes = unordered.toSorted((a, b) => commandOf(a).localeCompare(commandOf(b), "en"));
  const tests = processes.flatMap(({ tests }) => tests);
  const failures = processes.flatMap(({ failures }) => failures);
  if (processes.some(({ running, exitCode }) => running || exitCode === undefined))
    failures.push({ message: "stopped before the end of its report" });
  const badEnd = processes.find(({ exitCode }) => exitCode)?.exitCode;
  if (badEnd && failures.length === 0 && !tests.some(({ outcome }) => outcome === "failed"))
    failures.push({ message: `exited with code ${badEnd}` });

  const isReadable = processes.some(({ running }) => running !== undefined);
  return { runner, tests: isReadable ? tests : undefined, failures, launches: launchesOf(runner, processes) };
}

/** Processes with one command are one launch, since a runner may have a process for each file. */
function launchesOf({ name }: Runner, processes: readonly Process[]): Launch[] {
  const launches = new Map<string, Start & { files: Set<string> }>();
  for (const process of processes) {
    if (!process.start) continue;
    const launch = launches.get(commandOf(process)) ?? { ...process.start, files: new Set() };
    for (const { file } of [...process.tests, ...process.failures]) if (file) launch.files.add(file);
    launches.set(commandOf(process), launch);
  }
  return [...launches.values()].map(({ cwd, argv, env, imports, files }) => ({
    runner: name,
    cwd,
    argv,
    env,
    ...(imports && { imports }),
    files: [...files],
  }));
}

/** The journal's own lines, then what the runner's output or its JUnit report says. */
async function* eventsOf({ readOutput, readCase }: Runner, journal: string, site: Site): AsyncIterable<RunnerEvent> {
  let start: Start | undefined;
  // Only a report that no shim stood beside lacks a journal.
  if (!existsSync(`${journal}.jsonl`)) yield { type: "exit", code: 0 };
  else {
    for await (const line of linesOf(`${journal}.jsonl`)) {
      const event = parseEvent(line);
      if (event.type === "launch") start = event;
      yield event;
    }
  }
  if (readOutput && existsSync(`${journal}.out`)) yield* readOutput(linesOf(`${journal}.out`), start);
  if (!readCase || !existsSync(`${journal}.xml`)) return;

  const { readJunit } = await import("./junit/xml.ts");
  const folder = folderAt(start ? site.outward(start.cwd) : site.root, site.view);
  const read = await readJunit(`${journal}.xml`, "its report", (one) => ({ ...one.result, ...readCase(one, folder) }));
  for (const test of read?.cases ?? []) yield { type: "test", ...test };
  for (const message of read?.failures ?? []) yield { type: "failure", message };
  yield { type: "state", running: false };
}

/** Our own scripts write these lines. A torn one means that the process was killed in the middle of it. */
function parseEvent(line: string): RunnerEvent {
  try {
    return JSON.parse(line);
  } catch {
    return { type: "state", running: true };
  }
}

export function linesOf(path: string): AsyncIterable<string> {
  return createInterface({ input: createReadStream(path), crlfDelay: Number.POSITIVE_INFINITY });
}

function fromRoot(file: string, { root, outward }: Site): string {
  const path = file.startsWith("file:") ? outward(fileURLToPath(file)) : file;
  return (isAbsolute(path) ? relative(root, path) : path).replaceAll(sep, "/");
}
