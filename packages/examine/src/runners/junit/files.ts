// The JUnit reports that a run leaves in the project.
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { type ShellOptions, statusOf } from "@grimoire/base";
import type { Place } from "../place.ts";
import type { Report } from "../report.ts";
import type { JunitCase, Reported } from "../runner.ts";
import { junit } from "./junit.ts";

/** Some file systems round times down by this much. */
const CLOCK_SLACK_MS = 2000;

const GRADLE = { marker: /^(?:build|settings)\.gradle(?:\.kts)?$/, reports: "**/build/test-results/**/TEST-*.xml" };
const MAVEN = { marker: /^pom\.xml$/, reports: "**/target/{surefire,failsafe}-reports/TEST-*.xml" };

/**
 * Call it before the run. The function that it gives reads the reports written since, and no older one: the declared
 * ones, else those of the project's build tool.
 */
export async function watchJunit(place: Place, declared: string | undefined, run: Omit<ShellOptions, "command">) {
  const root = place.view(run.root);
  const names = readdirSync(root);
  const tools = [GRADLE, MAVEN].filter(({ marker }) => names.some((name) => marker.test(name)));
  // Gradle runs a test task that is UP-TO-DATE again once its reports are gone.
  if (tools.includes(GRADLE)) await remove(await reportFiles(root, GRADLE.reports), place, run);

  const patterns = declared === undefined ? tools.map(({ reports }) => reports) : [declared];
  const allFiles = async () => (await Promise.all(patterns.map((pattern) => reportFiles(root, pattern)))).flat();
  const started = Date.now();
  const before = new Map((await allFiles()).map((file) => [file, statSync(file).ctimeMs]));

  function testOf({ suites, attributes: { classname, name }, result }: JunitCase): Reported {
    const titles = [...new Set([classname || suites.at(-1), name])].flatMap((title) =>
      title ? place.outward(title).replaceAll(run.root + sep, "") : [],
    );
    return { ...result, message: result.message && place.outward(result.message), titles };
  }

  /** `endedWell` lets namesakes be taken for the attempts of one test. */
  return async ({ endedWell }: { endedWell: boolean }): Promise<Report[]> => {
    const reports: Report[] = [];
    for (const file of await allFiles()) {
      const { ctimeMs, mtimeMs } = statSync(file);
      if (ctimeMs === before.get(file) || mtimeMs < started - CLOCK_SLACK_MS) continue;
      const { readJunit } = await import("./xml.ts");
      const read = await readJunit(file, relative(root, file), testOf);
      if (!read) continue;
      const tests = read.cases && endedWell ? lastAttempts(read.cases) : read.cases;
      reports.push({ runner: junit, tests, failures: read.failures.map((message) => ({ message })) });
    }
    return reports;
  };
}

const REMOVE_LISTED = 'for (const file of require(process.argv[1])) require("fs").rmSync(file, { force: true })';

/** Through the place, whose view is only for reading. */
async function remove(files: readonly string[], place: Place, run: Omit<ShellOptions, "command">): Promise<void> {
  if (files.length === 0) return;
  const list = join(place.scratch, "old-reports.json");
  writeFileSync(list, JSON.stringify(files.map((file) => relative(place.view(run.root), file))));
  await place.run({ ...run, command: process.execPath, args: ["-e", REMOVE_LISTED, list] });
}

/** Some reporters write one case for each attempt: failures, then the pass. */
function lastAttempts(tests: readonly Reported[]): Reported[] {
  const later = new Map<string, Reported>();
  const kept = tests.toReversed().filter((test) => {
    const key = test.titles.join("\0");
    const next = later.get(key);
    if (test.outcome === "failed" && next?.outcome === "passed") next.retried = true;
    else later.set(key, test);
    return later.get(key) === test;
  });
  return kept.reverse();
}

async function reportFiles(root: string, pattern: string): Promise<string[]> {
  const path = resolve(root, pattern);
  const stats = statusOf(path);
  if (stats?.isFile()) return [path];
  const { glob } = await import("tinyglobby");
  const options = { absolute: true, dot: true, ignore: ["**/node_modules/**", "**/.git/**"] };
  const found = await (stats ? glob("**/*.xml", { ...options, cwd: path }) : glob(pattern, { ...options, cwd: root }));
  return found.sort();
}
