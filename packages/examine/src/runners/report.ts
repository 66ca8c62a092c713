// Turns what the runners said into typed results. Pure.
import { stripVTControlCharacters } from "node:util";
import type { Holder } from "@grimoire/base";
import { junit } from "./junit/junit.ts";
import { named } from "./names.ts";
import { type Launch, MESSAGE_LENGTH, type Reported, type Runner } from "./runner.ts";
import type { FailureKind, Outcome, RunFailure, TestResult } from "./test.ts";

/** What one runner, one JUnit file or one TAP document has to say. Files are from the project's root. */
export interface Report {
  runner: Runner;
  /** Undefined when the runner failed before it could say. */
  tests: Reported[] | undefined;
  failures: Omit<RunFailure, "runner">[];
  launches?: Launch[];
}

export interface Results {
  /** Sorted by name. */
  tests: TestResult[];
  /** Some report could be read, so no test means that none ran. */
  hasReport: boolean;
  /** They count whatever the exit code of the command. */
  failures: RunFailure[];
  runners: string[];
  /** Runners that ended well without their probe getting hold of them, as a new version may. */
  unread: string[];
}

export function resultsOf(reports: readonly Report[], holder?: Holder): Results {
  const isUnread = ({ tests, failures }: Report) => !tests && failures.length === 0;
  // A JUnit report is the way round a probe that fails.
  const unread = reports.some(({ runner }) => runner === junit) ? [] : reports.filter(isUnread);
  const tests = reports.flatMap(({ runner, tests = [] }) => tests.map((test) => resultOf(runner, test)));
  const failures = reports.flatMap(({ runner, failures }) =>
    failures.map((failure) => ({ runner: runner.name, ...failure, message: plain(failure.message) })),
  );
  return {
    tests: named(tests, holder).sort((a, b) => (a.name < b.name ? -1 : 1)),
    hasReport: reports.some(({ tests }) => tests),
    failures: [...new Map(failures.map((failure) => [lineOf(failure), failure])).values()],
    runners: [...new Set(reports.flatMap((report) => (isUnread(report) ? [] : report.runner.name)))],
    unread: unread.map(({ runner }) => runner.name),
  };
}

function resultOf(runner: Runner, test: Reported): Omit<TestResult, "name"> {
  const { file, titles, project, retried } = test;
  return {
    id: { runner: runner.name, ...(file && { file }), titles, ...(project && { project }) },
    outcome: outcomeOf(runner, test),
    ...(test.outcome === "passed" && retried && { retried }),
  };
}

const SIGNED: readonly FailureKind[] = ["hung", "crash", "setup", "missing"];

function outcomeOf({ signs, ownCheck }: Runner, { outcome: status, kind, message: said }: Reported): Outcome {
  if (status !== "failed") return { status };
  const message = plain(said ?? "");
  // A failure that says nothing cannot show that more than a name was missing.
  const shown = message ? SIGNED.find((one) => signs?.[one]?.test(message)) : "missing";
  return { status, kind: kind ?? shown ?? "assertion", message, ...(ownCheck?.test(message) && { isOwnCheck: true }) };
}

const plain = (message: string): string => stripVTControlCharacters(message).trim().slice(0, MESSAGE_LENGTH);

const lineOf = ({ runner, file, message }: RunFailure): string => [runner, file, message].filter(Boolean).join(": ");

/** The failures as one text. Empty for none. */
export const describeFailures = (failures: readonly RunFailure[]): string => plain(failures.map(lineOf).join("\n"));
