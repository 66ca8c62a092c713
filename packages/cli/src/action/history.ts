// Since when a pull request has been what it is now. Only GitHub's own clock counts: an author sets a commit's dates.
import { pages } from "./api.ts";
import type { PullRequest } from "./job.ts";

export interface Account {
  login: string;
  type: string;
}

export interface IssueEvent {
  event: string;
  created_at: string;
  actor: Account | null;
  label?: { name: string };
}

interface Run {
  created_at: string;
  head_sha: string;
  head_repository: { id: number } | null;
}

/** GitHub's times are in UTC, and compare as text. */
export const byTime = (a: { created_at: string }, b: { created_at: string }): number =>
  a.created_at.localeCompare(b.created_at);

const NEW_STARTS = ["head_ref_force_pushed", "base_ref_changed"];

/** When it was opened, or last got another history or another base. The events are in order. */
export const lastStart = (pull: PullRequest, events: readonly IssueEvent[]): string =>
  events.findLast(({ event }) => NEW_STARTS.includes(event))?.created_at ?? pull.created_at;

/** When the head was pushed. The API has no such field, but a push starts a run: the first since any of another commit. */
export async function pushedAt({ head }: PullRequest, start: string): Promise<string | undefined> {
  const query = { event: "pull_request", branch: head.ref, created: `>=${start}` };
  const runs = (await pages<{ workflow_runs: Run[] }>("actions/runs", query))
    .flatMap((page) => page.workflow_runs)
    .filter((run) => run.head_repository?.id === head.repo?.id)
    .sort(byTime);
  return runs[runs.findLastIndex((run) => run.head_sha !== head.sha) + 1]?.created_at;
}
