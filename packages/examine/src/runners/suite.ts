// Runs a test command, or some launches of its runners, and learns which tests ran.
import { appendFileSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Environment,
  mapTexts,
  maskedOutput,
  requireLauncher,
  runInGroup,
  type ShellOptions,
  type ShellResult,
  withTemporaryFolder,
} from "@grimoire/base";
import { commandEnvironment } from "./environment.ts";
import { linesOf, readJournals } from "./journals.ts";
import { watchJunit } from "./junit/files.ts";
import { setByCommand, withImports } from "./launches.ts";
import { hidesExitCode } from "./masking.ts";
import type { Place } from "./place.ts";
import { isRepeatedJunit, isRepeatedTap, knownTo } from "./repeats.ts";
import { type Report, type Results, resultsOf } from "./report.ts";
import type { Launch } from "./runner.ts";
import { tapDocuments } from "./tap/output.ts";
import { tap } from "./tap/tap.ts";

export interface SuiteOptions extends Omit<ShellOptions, "args"> {
  /** A JUnit XML file, a folder of them or a glob, relative to `root`. */
  junit?: string | undefined;
  /** Runners to start one after the other, within the one time limit. With none, the command runs. */
  launches?: readonly Launch[] | undefined;
  /** Default: the checkout. */
  place?: Place | undefined;
  /** The launches of the checkout's own run, which know where it imported from. Default: `launches`. */
  seen?: readonly Launch[] | undefined;
}

/** Its paths are as the checkout has them, wherever it ran. */
export interface SuiteRun extends ShellResult, Results {
  /** The starts of runners: those that it was given, else those that the command was seen to make. */
  launches: Launch[];
}

/** An abort stops it, and gives a null exit code. */
export async function runSuite({ place, ...given }: SuiteOptions): Promise<SuiteRun> {
  const options = { ...given, root: realpathSync(given.root) };
  const same = (text: string) => text;
  if (!place) {
    requireLauncher(options.command, options);
    return withTemporaryFolder("suite", (scratch) =>
      runAt({ scratch, run: runInGroup, view: same, inward: same, outward: same }, options, async (env) => env),
    );
  }
  const scratch = mkdtempSync(join(place.scratch, "suite-"));
  const { run, view, inward, outward } = place;
  const own = { scratch, run, view, inward, outward };
  try {
    return await runAt(own, options, (env) => environmentAt(own, { ...options, env }));
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** `received` gives the variables that a command starts with there. */
async function runAt(
  place: Place,
  { junit, launches = [], seen = launches, command, ...options }: SuiteOptions,
  received: (env: Environment) => Promise<Environment>,
): Promise<SuiteRun> {
  const { root, timeoutMs, signal } = options;
  const env = commandEnvironment(options.env);
  const readJunit = await watchJunit(place, junit, { root, env, timeoutMs, signal });
  // Their text is large, and most commands run no test.
  const { installProbes } = await import("./probes.ts");
  const probes = installProbes(place.scratch, { root, hasJunit: junit !== undefined }, launches);
  const printed = join(place.scratch, "printed");
  writeFileSync(printed, "");
  const shown = maskedOutput(options, options.onOutput);
  const onOutput: ShellOptions["onOutput"] = (chunk, stream) => {
    if (stream === "stdout") appendFileSync(printed, chunk);
    shown.write(chunk, stream);
  };

  const direct = launches.map(({ cwd, argv: [command = "", ...args], env }) => ({ root: cwd, command, args, env }));
  const starts = (direct.length > 0 ? direct : [{ root, command, env: {} }]).map((start) => ({
    ...start,
    env: withImports({ ...env, ...start.env }, seen, place),
  }));
  const ran = await inTurn(starts, options, (start, timeoutMs) =>
    place.run({ ...start, env: probes.watching(start.env), timeoutMs, onOutput, signal }),
  );
  shown.end();

  const heard = await readJournals(probes.journals, { ...place, root });
  const written = await readJunit({ endedWell: ran.exitCode === 0 && !hidesExitCode(place.view(root), command) });
  const isKnown = knownTo(written.length > 0 ? heard : []);
  const reports = [...heard, ...written.filter((report) => !isRepeatedJunit(report, isKnown))];
  reports.push(...(await printedTap(printed, reports, place)));

  const started = direct.length > 0 ? [] : heard.flatMap((report) => report.launches ?? []);
  const given = started.length > 0 ? await received(withImports(env, seen, place)) : env;
  return {
    ...ran,
    outputTail: place.outward(ran.outputTail),
    ...resultsOf(reports, options),
    launches: [
      ...launches,
      ...started.map((launch) => ({ ...launch, env: setByCommand(probes.without(launch.env), given) })),
    ],
  };
}

/** As one run: the first exit code that is not 0, and the output of the last. A start that is stopped ends them all. */
async function inTurn<Start>(
  starts: readonly Start[],
  { timeoutMs, signal }: Pick<ShellOptions, "timeoutMs" | "signal">,
  run: (start: Start, timeoutMs: number) => Promise<ShellResult>,
): Promise<ShellResult> {
  let all: ShellResult = { exitCode: 0, timedOut: false, leftRunning: false, durationMs: 0, outputTail: "" };
  for (const start of starts) {
    const one = await run(start, timeoutMs - all.durationMs);
    all = {
      ...one,
      exitCode: one.exitCode === null ? null : all.exitCode === 0 ? one.exitCode : all.exitCode,
      leftRunning: all.leftRunning || one.leftRunning,
      durationMs: all.durationMs + one.durationMs,
    };
    if (one.timedOut || signal?.aborted) break;
  }
  return all;
}

const WRITE_ENVIRONMENT = 'require("fs").writeFileSync(process.argv[1], JSON.stringify(process.env))';

/** A sandbox sets variables of its own, such as its home folder, and they must not be taken for the command's. */
async function environmentAt(place: Place, { root, env, timeoutMs, signal }: SuiteOptions): Promise<Environment> {
  const file = join(place.scratch, "environment.json");
  const args = ["-e", WRITE_ENVIRONMENT, file];
  const { exitCode } = await place.run({ root, command: process.execPath, args, env, timeoutMs, signal });
  return exitCode === 0 ? mapTexts(JSON.parse(readFileSync(file, "utf8")), place.outward) : env;
}

/** The TAP in the command's output that no other report accounts for. */
async function printedTap(output: string, others: readonly Report[], { outward }: Place): Promise<Report[]> {
  let isKnown: ReturnType<typeof knownTo> | undefined;
  const reports: Report[] = [];
  for await (const printed of tapDocuments(linesOf(output))) {
    const document = mapTexts(printed, outward);
    isKnown ??= knownTo(others);
    if (others.some(({ tests }) => tests) && isRepeatedTap(document, isKnown)) continue;
    const { tests, problem } = document;
    reports.push({ runner: tap, tests, failures: problem ? [{ message: problem }] : [] });
  }
  return reports;
}
