// The one comment that a job keeps on a pull request. It is a courtesy: nothing here changes a verdict.
import { createHash } from "node:crypto";
import { causeOf, Forbidden, list, request } from "./api.ts";
import type { Account } from "./history.ts";
import { annotate, jobRoots, type PullRequest, variable } from "./job.ts";

/** GitHub takes 65,536 characters. The rest is for the marker and the last lines. */
const ROOM = 65_000;

interface Comment {
  id: number;
  user: Account | null;
  body?: string;
}

export async function keepComment(judged: PullRequest, sections: readonly string[]): Promise<void> {
  const comments = `issues/${judged.number}/comments`;
  const marker = markerOfJob();
  try {
    const { head } = await request<PullRequest>("GET", `pulls/${judged.number}`);
    if (head.sha !== judged.head.sha) return console.log("The comment is left to the run of the newer commit.");
    // Anyone can write the marker, and could rewrite a report that was put in their comment.
    const own = (await list<Comment>(comments)).find(
      ({ user, body }) => user?.login === "github-actions[bot]" && body?.startsWith(marker),
    );
    const body = [marker, ...fitted(sections), footer(head.sha)].join("\n\n");
    await (own ? request("PATCH", `issues/comments/${own.id}`, { body }) : request("POST", comments, { body }));
  } catch (error) {
    if (error instanceof Forbidden) {
      console.log("No comment is kept: that takes pull-requests: write, which the job of a fork never has.");
    } else annotate("warning", `The comment is not up to date, as ${causeOf(error)}. The job's summary is.`);
  }
}

/** Jobs that judge different projects keep a comment each. */
function markerOfJob(): string {
  const job = JSON.stringify([variable("GITHUB_WORKFLOW"), variable("GITHUB_JOB"), jobRoots()]);
  return `<!-- grimoire ${createHash("sha256").update(job).digest("hex").slice(0, 12)} -->`;
}

/** Whole sections only: one that is cut inside a block of code would turn the project's text into markup. */
function fitted(sections: readonly string[]): string[] {
  let used = 0;
  const kept = sections.filter((section) => {
    used += section.length + 2;
    return used <= ROOM;
  });
  return kept.length === sections.length ? kept : [...kept, "The rest does not fit a comment. The run has it all."];
}

function footer(commit: string): string {
  const run = `${variable("GITHUB_SERVER_URL")}/${variable("GITHUB_REPOSITORY")}/actions/runs/${variable("GITHUB_RUN_ID")}`;
  return `<sub>For ${commit}. [The run and its reports](${run})</sub>`;
}
