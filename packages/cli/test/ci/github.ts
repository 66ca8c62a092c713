// A stand-in for GitHub, after its REST documentation: one pull request, what people do to it, and the API that shows it.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const LABEL = "grimoire-policy-change";
export const TOKEN = "the-token-of-the-job";
export const REPOSITORY = "shop/cart";

/** Each account is named after its role. The API gives `maintain` as write, and `triage` as read. */
const PERMISSIONS = { author: "write", maintainer: "write", admin: "admin", triager: "read", "helper[bot]": "write" };
const account = (login: string) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });

type Reply = [status: number, body: unknown, headers?: Record<string, string>];
const FORBIDDEN: Reply = [403, { message: "Resource not accessible by integration" }];

export type GitHub = Awaited<ReturnType<typeof startGitHub>>;

/** `grants` are the job's `permissions`. */
export async function startGitHub({ author = "author", grants = { "pull-requests": "write", actions: "read" } } = {}) {
  let seconds = 0;
  const now = () => new Date(Date.UTC(2030, 0, 1, 0, 0, seconds++)).toISOString().replace(".000", "");
  const head = { sha: "commit-1", ref: "change", repo: { id: 1 } };
  const pull = { number: 7, created_at: now(), user: account(author), labels: [], base: { ref: "main" }, head };
  const [events, reviews, runs, comments, requests, faults] = [[], [], [], [], [], []];

  const record = (event: string, login: string, more = {}) =>
    events.push({ event, actor: account(login), created_at: now(), ...more });
  const addRun = (head_sha: string, repository = 1) =>
    runs.unshift({
      event: "pull_request",
      head_branch: head.ref,
      head_sha,
      head_repository: { id: repository },
      created_at: now(),
    });
  /** Starts a run, and returns its event, which a re-run gets again. */
  function start(action: string, more = {}) {
    addRun(head.sha);
    github.event = structuredClone({ action, pull_request: pull, ...more });
    return github.event;
  }

  function paged(url: URL, items: unknown[], wrap = (page: unknown[]): unknown => page): Reply {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const page = Number(url.searchParams.get("page") ?? 1);
    const link = (to: number, rel: string) => {
      url.searchParams.set("page", String(to));
      return `<${url}>; rel="${rel}"`;
    };
    const links = [page > 1 && link(page - 1, "prev"), page * size < items.length && link(page + 1, "next")];
    return [200, wrap(items.slice((page - 1) * size, page * size)), { link: links.filter(Boolean).join(", ") }];
  }

  function answer({ method, headers }: IncomingMessage, url: URL, sent: string): Reply {
    const route = `${method} ${decodeURIComponent(url.pathname).replace(`/repos/${REPOSITORY}/`, "")}`;
    requests.push(route);
    if (headers.authorization !== `Bearer ${TOKEN}`) return [401, { message: "Bad credentials" }];
    const fault = faults.find((one) => one.times > 0 && route.includes(one.route));
    if (fault) {
      fault.times--;
      return fault.reply;
    }

    const login = /^GET collaborators\/(.+)\/permission$/.exec(route)?.[1];
    if (login) return [200, { permission: PERMISSIONS[login] ?? "none" }];
    if (route === "GET actions/runs") {
      const asked = Object.fromEntries(url.searchParams);
      const found = runs.filter(
        (run) =>
          run.event === asked.event && run.head_branch === asked.branch && `>=${run.created_at}` >= asked.created,
      );
      return grants.actions
        ? paged(url, found, (page) => ({ total_count: found.length, workflow_runs: page }))
        : FORBIDDEN;
    }

    if (!grants["pull-requests"] || (method !== "GET" && grants["pull-requests"] !== "write")) return FORBIDDEN;
    if (route === "GET pulls/7") return [200, pull];
    const listed = { "GET pulls/7/reviews": reviews, "GET issues/7/events": events, "GET issues/7/comments": comments }[
      route
    ];
    if (listed) return paged(url, listed);

    const { body } = JSON.parse(sent || "{}");
    if (body?.length > 65_536) return [422, { message: "Validation Failed" }];
    if (route === "POST issues/7/comments") return [201, github.comment("github-actions[bot]", body)];
    const edited = comments.find(({ id }) => route === `PATCH issues/comments/${id}`);
    return edited ? [200, Object.assign(edited, { body })] : [404, { message: "Not Found" }];
  }

  const server = createServer(async (request, response) => {
    const [status, body, headers] = answer(request, new URL(request.url, github.url), await text(request));
    if (status === 0) response.destroy();
    else response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  const github = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** That of the latest run. */
    event: {},
    comments,
    requests,
    addRun,
    /** Answers a route so, in place of the truth. Status 0 breaks the connection. */
    fail: (route: string, reply: Reply, times = Number.POSITIVE_INFINITY) => faults.push({ route, reply, times }),
    push(sha: string) {
      head.sha = sha;
      return start("synchronize");
    },
    /** GitHub has been seen to move the earlier reviews to the new head. */
    forcePush(sha: string) {
      record("head_ref_force_pushed", author);
      for (const review of reviews) review.commit_id = sha;
      return github.push(sha);
    },
    changeBase(ref: string) {
      pull.base.ref = ref;
      record("base_ref_changed", author);
      return start("edited");
    },
    label(login: string, name = LABEL) {
      pull.labels.push({ name });
      record("labeled", login, { label: { name } });
      return start("labeled", { label: { name } });
    },
    unlabel(login: string, name = LABEL) {
      pull.labels = pull.labels.filter((label) => label.name !== name);
      record("unlabeled", login, { label: { name } });
      return start("unlabeled", { label: { name } });
    },
    review(login: string, state = "APPROVED", commit_id = head.sha) {
      reviews.push({ user: account(login), state, commit_id, submitted_at: now() });
      return reviews.at(-1);
    },
    comment(login: string, body: string) {
      comments.push({ id: comments.length + 1, user: account(login), body });
      return comments.at(-1);
    },
    /** As a workflow does that only a label starts. */
    forgetRuns: () => runs.splice(0, runs.length - 1),
  };
  start("opened");
  return github;
}
