import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import type { Environment } from "@grimoire/base";
import { namerFor } from "./names.ts";
import type { Report } from "./report.ts";
import type { JunitCase, TestResult } from "./runner.ts";

/** Some file systems round times down by this much. */
const CLOCK_SLACK_MS = 2000;

const GRADLE = { marker: /^(?:build|settings)\.gradle(?:\.kts)?$/, reports: "**/build/test-results/**/TEST-*.xml" };
const MAVEN = { marker: /^pom\.xml$/, reports: "**/target/{surefire,failsafe}-reports/TEST-*.xml" };

/**
 * Call it before the run. The function that it gives reads the reports written since, and no older one: the declared
 * ones, else those of the project's build tool.
 */
export async function watchJunit(root: string, declared: string | undefined, env: Environment) {
  const nameOf = namerFor(env);
  const names = readdirSync(root);
  const tools = [GRADLE, MAVEN].filter(({ marker }) => names.some((name) => marker.test(name)));
  // Gradle runs a test task that is UP-TO-DATE again once its reports are gone.
  if (tools.includes(GRADLE)) for (const file of await reportFiles(root, GRADLE.reports)) rmSync(file);

  const patterns = declared === undefined ? tools.map(({ reports }) => reports) : [declared];
  const allFiles = async () => (await Promise.all(patterns.map((pattern) => reportFiles(root, pattern)))).flat();
  const started = Date.now();
  const before = new Map((await allFiles()).map((file) => [file, statSync(file).ctimeMs]));

  /** `endedWell` lets namesakes be taken for the attempts of one test. */
  return async ({ endedWell }: { endedWell: boolean }): Promise<Report[]> => {
    const reports: Report[] = [];
    for (const file of await allFiles()) {
      const { ctimeMs, mtimeMs } = statSync(file);
      if (ctimeMs === before.get(file) || mtimeMs < started - CLOCK_SLACK_MS) continue;
      const { readJunit } = await import("./junit.ts");
      const junit = await readJunit(file, relative(root, file), (one) => testOf(one, root, nameOf));
      const tests = junit?.cases;
      if (junit)
        reports.push({
          runner: "junit",
          tests: tests && endedWell ? lastAttempts(tests) : tests,
          failures: junit.failures,
        });
    }
    return reports;
  };
}

function testOf(
  { suites, attributes: { classname, name }, ...result }: JunitCase,
  root: string,
  nameOf: (raw: string) => string,
): TestResult {
  const parts = new Set([classname || suites.at(-1), name].filter(Boolean));
  return { ...result, name: nameOf([...parts].join(" > ").replaceAll(root + sep, "")) };
}

/** Some reporters write one case for each attempt: failures, then the pass. */
function lastAttempts(tests: readonly TestResult[]): TestResult[] {
  const later = new Map<string, TestResult>();
  const kept = tests.toReversed().filter((test) => {
    const next = later.get(test.name);
    if (test.outcome === "failed" && next?.outcome === "passed") next.retried = true;
    else later.set(test.name, test);
    return later.get(test.name) === test;
  });
  return kept.reverse();
}

async function reportFiles(root: string, pattern: string): Promise<string[]> {
  const path = resolve(root, pattern);
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (stats?.isFile()) return [path];
  const { glob } = await import("tinyglobby");
  const options = { absolute: true, dot: true, ignore: ["**/node_modules/**", "**/.git/**"] };
  const found = await (stats ? glob("**/*.xml", { ...options, cwd: path }) : glob(pattern, { ...options, cwd: root }));
  return found.sort();
}
