import { stripVTControlCharacters } from "node:util";
import type { Environment } from "@grimoire/base";
import { withOwnNames } from "./names.ts";
import { type Launch, MESSAGE_LENGTH, type TestResult } from "./runner.ts";

/** What one runner, or one JUnit file, has to say. */
export interface Report {
  runner: string;
  /** Undefined when the runner failed before it could say. */
  tests: TestResult[] | undefined;
  /** Failures outside any test. */
  failures: string[];
  launches?: Launch[];
}

export interface Reported {
  runners: string[];
  /** Runners that ended well without our probe getting hold of them, as a new version may. */
  unread?: string[];
  /** Sorted by name. Undefined: no report that we can read. Empty: the runner says that nothing ran. */
  tests: TestResult[] | undefined;
  /** A runner failed outside any test, whatever the exit code of the command. */
  reportedFailure?: string;
}

export function mergeReports(reports: Report[], env: Environment = {}): Reported {
  const failures = new Set(reports.flatMap(({ runner, failures }) => failures.map((text) => `${runner}: ${text}`)));
  const isUnread = ({ tests, failures }: Report) => !tests && failures.length === 0;
  // A JUnit report is the way round a probe that fails.
  const unread = reports.some(({ runner }) => runner === "junit") ? [] : reports.filter(isUnread);
  const all = reports.flatMap(({ tests }) => tests ?? []);
  const tests = withOwnNames(all, env).map(({ name, outcome, message, retried }) => ({
    name,
    outcome,
    ...(outcome === "failed" && message && { message: plain(message) }),
    ...(outcome === "passed" && retried && { retried }),
  }));
  return {
    runners: [...new Set(reports.flatMap((report) => (isUnread(report) ? [] : report.runner)))],
    tests: reports.some(({ tests }) => tests) ? tests.sort((a, b) => (a.name < b.name ? -1 : 1)) : undefined,
    ...(unread.length > 0 && { unread: unread.map(({ runner }) => runner) }),
    ...(failures.size > 0 && { reportedFailure: plain([...failures].join("\n")) }),
  };
}

function plain(message: string): string {
  return stripVTControlCharacters(message).trim().slice(0, MESSAGE_LENGTH);
}
