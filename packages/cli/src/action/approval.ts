// Who has approved the commit under judgement, by GitHub's records at this moment.
import { causeOf, Forbidden, list, request } from "./api.ts";
import { type Account, byTime, type IssueEvent, lastStart, pushedAt } from "./history.ts";
import type { JobEvent, PullRequest } from "./job.ts";

export interface Approval {
  by?: string;
  allowsPolicyChange?: boolean;
  /** For the reader: what counted, and why the rest did not. */
  notes: string[];
}

interface Review {
  user: Account | null;
  state: string;
  commit_id: string | null;
  submitted_at?: string;
}

/** A label or an approving review, which may or may not count. */
type Consent = { from: Account; at: string } & ({ kind: "label" } | { kind: "review"; commit: string | null });

/** Never throws. What could not be read approves nothing. */
export async function readApproval(event: JobEvent, label: string): Promise<Approval> {
  // Each pull request of a merge group has passed this check, with whatever approval it needed.
  if (event.merge_group) return { by: "the merge queue", allowsPolicyChange: label !== "", notes: [] };
  if (!event.pull_request) return { notes: [] };
  try {
    return await approvalOf(event.pull_request, label, event.action === "labeled" && event.label?.name === label);
  } catch (error) {
    const remedy =
      error instanceof Forbidden ? "Give the job `pull-requests: read` and `actions: read`." : "Run the job again.";
    return { notes: [`No label or review counts, as they could not be read: ${causeOf(error)}. ${remedy}`] };
  }
}

async function approvalOf(judged: PullRequest, label: string, isStartedByLabel: boolean): Promise<Approval> {
  const pull = await request<PullRequest>("GET", `pulls/${judged.number}`);
  if (pull.head.sha !== judged.head.sha || pull.base.ref !== judged.base.ref) {
    return { notes: ["No label or review counts, as the pull request has changed since this run was started."] };
  }
  const events = await list<IssueEvent>(`issues/${pull.number}/events`);
  events.sort(byTime);
  const consents = [...labelling(pull, events, label), ...approvals(await list(`pulls/${pull.number}/reviews`))];
  if (consents.length === 0) return { notes: [] };

  const start = lastStart(pull, events);
  const pushed = await pushedAt(pull, start);
  const isAfterPush = ({ at }: Consent) => pushed !== undefined && at > pushed;
  const coversHead = (consent: Consent) =>
    consent.kind === "label"
      ? // The event of a label names the head that it was applied to.
        isAfterPush(consent) || (isStartedByLabel && consent.at >= start)
      : // A review's commit is not enough: GitHub may move it to the new head after a force push.
        isAfterPush(consent) && consent.commit === pull.head.sha;

  const notes: string[] = [];
  for (const consent of consents) {
    const { kind, from } = consent;
    const objection = coversHead(consent) ? await objectionTo(consent, pull) : TOO_EARLY[kind];
    if (objection) notes.push(`The ${kind} of \`${from.login}\` does not count: ${objection}.`);
    else {
      notes.push(`Approved by the ${kind} of \`${from.login}\`.`);
      return { by: from.login, allowsPolicyChange: kind === "label", notes };
    }
  }
  return { notes };
}

const TOO_EARLY = {
  label: "it is older than this commit or its base. Remove it and apply it again",
  review: "it is of an earlier commit or base",
};

function labelling(pull: PullRequest, events: readonly IssueEvent[], label: string): Consent[] {
  if (!pull.labels.some(({ name }) => name === label)) return [];
  const last = events.findLast((one) => one.label?.name === label);
  return last?.event === "labeled" && last.actor ? [{ kind: "label", from: last.actor, at: last.created_at }] : [];
}

/** Reviews come in order. Each person's last decision stands, and a comment is none. */
function approvals(reviews: readonly Review[]): Consent[] {
  const decisions = reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
  return [...new Map(decisions.map((review) => [review.user?.login, review])).values()].flatMap(
    ({ user, state, commit_id, submitted_at }) =>
      state === "APPROVED" && user && submitted_at
        ? [{ kind: "review", from: user, at: submitted_at, commit: commit_id }]
        : [],
  );
}

async function objectionTo({ kind, from }: Consent, pull: PullRequest): Promise<string | undefined> {
  if (from.type !== "User") return "it is not a person's";
  const path = `collaborators/${encodeURIComponent(from.login)}/permission`;
  // The role of a maintainer reads as write here, and triage as read.
  const { permission } = await request<{ permission: string }>("GET", path);
  if (permission !== "admin" && permission !== "write") return "it takes write access";
  // An administrator can lift the check anyway, and may have no one else to ask.
  const mayBeOwn = kind === "label" && permission === "admin";
  return from.login === pull.user.login && !mayBeOwn ? "it is the author's own" : undefined;
}
