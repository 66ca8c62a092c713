import { appendFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Environment,
  maskSecrets,
  runInGroup,
  type ShellOptions,
  type ShellResult,
  withTemporaryFolder,
} from "@grimoire/base";
import { commandEnvironment } from "./environment.ts";
import { linesOf, readJournals } from "./journals.ts";
import { watchJunit } from "./junit-files.ts";
import { maskedSteps } from "./masking.ts";
import { installProbes } from "./probes.ts";
import { isRepeatedJunit, isRepeatedTap, knownTo } from "./repeats.ts";
import type { Report } from "./report.ts";
import { mergeReports, type Reported } from "./report.ts";
import type { Launch } from "./runner.ts";
import { tapDocuments } from "./tap.ts";

export interface SuiteOptions extends ShellOptions {
  /** A JUnit XML file, a folder of them or a glob, relative to `root`. */
  junitPath?: string | undefined;
  /** Runners to start one after the other, in place of the command. */
  launches?: readonly Launch[] | undefined;
}

export interface SuiteResult extends ShellResult, Reported {
  launches: Launch[];
}

/** Runs a project's test command and learns which tests it ran. An abort stops it, and gives a null exit code. */
export function runSuite({ junitPath, launches = [], ...options }: SuiteOptions): Promise<SuiteResult> {
  const root = realpathSync(options.root);
  const env = commandEnvironment(options.env);
  return withTemporaryFolder("suite", async (folder) => {
    const readJunit = await watchJunit(root, junitPath, options.env);
    const probes = installProbes(folder, root);
    const printed = join(folder, "printed");
    writeFileSync(printed, "");
    const onOutput: ShellOptions["onOutput"] = (chunk, stream) => {
      if (stream === "stdout") appendFileSync(printed, chunk);
      options.onOutput?.(chunk, stream);
    };

    let ran: ShellResult | undefined;
    for (const { cwd, argv, env: set } of launches) {
      if (ran?.timedOut) break;
      const [command = "", ...args] = argv;
      ran = await runInGroup({
        ...options,
        onOutput,
        root: cwd,
        command,
        args,
        env: probes.watching({ ...env, ...set }),
      });
    }
    ran ??= await runInGroup({ ...options, onOutput, root, env: probes.watching(env) });

    const heard = await readJournals(probes.journals, root);
    const junit = await readJunit({ endedWell: ran.exitCode === 0 && maskedSteps(root, options.command).length === 0 });
    const isKnown = knownTo(junit.length > 0 ? heard : []);
    const reports = [...heard, ...junit.filter((report) => !isRepeatedJunit(report, isKnown))];
    reports.push(...(await printedTap(printed, reports)));
    return {
      ...ran,
      ...mergeReports(reports, options.env),
      launches: heard
        .flatMap((report) => report.launches ?? [])
        .map((launch) => ({ ...launch, env: setByCommand(probes.without(launch.env), env) })),
    };
  });
}

/** The TAP in the command's output that no other report accounts for. */
async function printedTap(output: string, others: readonly Report[]): Promise<Report[]> {
  let isKnown: ReturnType<typeof knownTo> | undefined;
  const reports: Report[] = [];
  for await (const document of tapDocuments(linesOf(output))) {
    isKnown ??= knownTo(others);
    if (others.some(({ tests }) => tests) && isRepeatedTap(document, isKnown)) continue;
    const tests = document.tests.map(({ titles, outcome, message }) => ({
      name: titles.join(" > "),
      outcome,
      message,
    }));
    reports.push({ runner: "tap", tests, failures: document.problem ? [document.problem] : [] });
  }
  return reports;
}

/** Set by a runner for its own children, so not for a new start of it. */
const TRANSIENT = /^(NODE_TEST_\w+|NODE_V8_COVERAGE|NODE_CHANNEL_\w+|TOX_OVERRIDE|GRIMOIRE_SHIMMED)$/;

/** A launch is kept on disk, so a variable that holds a secret is left out. */
const setByCommand = (seen: Environment, given: Environment): Environment =>
  Object.fromEntries(
    Object.entries(seen).filter(([name, value]) => {
      const line = `${name}=${value}`;
      return value !== given[name] && !TRANSIENT.test(name) && maskSecrets(line) === line;
    }),
  );
