// GitHub's REST API, for the job's repository and with the job's token. Whatever is not a whole answer throws.
import { setTimeout as sleep } from "node:timers/promises";
import { variable } from "./job.ts";

const ATTEMPTS = 3;
const ANSWER_WITHIN_MS = 20_000;
const LONGEST_WAIT_S = 60;

/** The token may not do this. GitHub says so with 404 where it hides what is there. */
export class Forbidden extends Error {}

type Method = "GET" | "POST" | "PATCH";

const urlOf = (path: string) => new URL(`${variable("GITHUB_API_URL")}/repos/${variable("GITHUB_REPOSITORY")}/${path}`);

export async function request<Answer>(method: Method, path: string, body?: object): Promise<Answer> {
  return JSON.parse((await send(method, urlOf(path), body)).text);
}

/** Every page of a list. */
export async function pages<Page>(path: string, query: Record<string, string> = {}): Promise<Page[]> {
  const first = urlOf(`${path}?${new URLSearchParams({ ...query, per_page: "100" })}`);
  const all: Page[] = [];
  for (let url: URL | undefined = first; url; ) {
    if (url.origin !== first.origin) throw new Error("GitHub's API named a next page on another host");
    const { text, headers } = await send("GET", url);
    all.push(JSON.parse(text));
    const next = /<([^>]+)>; *rel="next"/.exec(headers.get("link") ?? "")?.[1];
    url = next === undefined ? undefined : new URL(next);
  }
  return all;
}

export const list = async <Item>(path: string): Promise<Item[]> => (await pages<Item[]>(path)).flat();

interface Reply {
  /** 0 when there was none. */
  status: number;
  headers: Headers;
  text: string;
}

async function send(method: Method, url: URL, body?: object): Promise<Reply> {
  for (let attempt = 1; ; attempt++) {
    const reply = await sendOnce(method, url, body);
    const { status } = reply;
    if (status >= 200 && status < 300) return reply;

    const limited = secondsLimited(reply);
    if (limited === undefined && (status === 403 || status === 404)) {
      throw new Forbidden(`the job's token may not ${method} ${url.pathname}`);
    }
    // A POST that broke off may have been carried out.
    const isPassing = (status === 0 || status >= 500) && method !== "POST";
    const wait = limited ?? (isPassing ? attempt : Number.POSITIVE_INFINITY);
    if (attempt === ATTEMPTS || wait > LONGEST_WAIT_S) {
      const cause = status === 0 ? "did not answer" : `answered with status ${status}`;
      throw new Error(`GitHub's API ${limited === undefined ? cause : "has reached its rate limit"}`);
    }
    await sleep(wait * 1000);
  }
}

async function sendOnce(method: Method, url: URL, body?: object): Promise<Reply> {
  try {
    const response = await fetch(url, {
      method,
      headers: {
        accept: "application/vnd.github+json",
        authorization: `Bearer ${variable("JOB_TOKEN")}`,
        "content-type": "application/json",
        "user-agent": "grimoire",
        "x-github-api-version": "2022-11-28",
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    return { status: 0, headers: new Headers(), text: "" };
  }
}

/** How long GitHub's documentation says to wait, if the reply is a rate limit. */
function secondsLimited({ status, headers, text }: Reply): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  if (headers.has("retry-after")) return Number(headers.get("retry-after"));
  if (headers.get("x-ratelimit-remaining") === "0") {
    return Math.max(0, Number(headers.get("x-ratelimit-reset")) - Date.now() / 1000);
  }
  return status === 429 || /rate limit/i.test(text) ? 60 : undefined;
}

export const causeOf = (error: unknown): string =>
  error instanceof Error && !(error instanceof SyntaxError || error instanceof TypeError)
    ? error.message
    : "the answer of GitHub's API was not understood";
