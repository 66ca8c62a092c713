// What a step of the action knows of its job, and how it answers the runner.
import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync } from "node:fs";

/** The fields that are read of a pull request, in an event or from the API. */
export interface PullRequest {
  number: number;
  created_at: string;
  user: { login: string };
  labels: { name: string }[];
  base: { ref: string };
  /** `repo` is null once a fork is deleted. */
  head: { sha: string; ref: string; repo: { id: number } | null };
}

/** What started the run. A re-run gets the same one again, however old. */
export interface JobEvent {
  action?: string;
  label?: { name: string };
  pull_request?: PullRequest;
  merge_group?: { base_sha: string };
}

export const variable = (name: string): string => process.env[name] ?? "";

export const jobEvent = (): JobEvent => JSON.parse(readFileSync(variable("GITHUB_EVENT_PATH"), "utf8"));

export function jobRoots(): string[] {
  const roots = variable("INPUT_ROOTS")
    .split("\n")
    .flatMap((line) => line.trim() || []);
  return roots.length > 0 ? roots : ["."];
}

/** The value is one line. */
export const setOutput = (name: string, value: string): void =>
  appendFileSync(variable("GITHUB_OUTPUT"), `${name}=${value}\n`);

export const addToSummary = (markdown: string): void =>
  appendFileSync(variable("GITHUB_STEP_SUMMARY"), `${markdown}\n\n`);

export const annotate = (level: "error" | "warning", message: string): void =>
  console.log(`::${level} title=Grimoire::${message.replace(/[%\r\n]/g, encodeURIComponent)}`);

/** The project's words and its tests' output must not be taken for workflow commands. */
export async function withoutCommands<Result>(print: () => Promise<Result>): Promise<Result> {
  const token = randomUUID();
  console.log(`::stop-commands::${token}`);
  try {
    return await print();
  } finally {
    console.log(`\n::${token}::`);
  }
}
