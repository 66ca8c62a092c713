import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { codeOf, FetchFailure, tooComplex } from "../failure.ts";
import type { Drawing } from "../pdf/operations.ts";
import { type PageText, readPage } from "../pdf/sight.ts";
import { fragmentOf, metadataFrom, type Reading, type Request, shortened } from "./reading.ts";

/** What pdf-worker.cjs sends: each page, then the document's own information. Or why it could not. */
export type Message = { page: Drawing } | { info: Info } | { failure: string };
type Info = Record<string, unknown>;

/** Ends the reading, and runs synchronous work that the same deadline ends. */
interface Clock {
  signal: AbortSignal;
  compute<Result>(work: () => Result): Result;
}

/** How much the process may grow while a PDF is read. A few kilobytes of one can inflate to gigabytes. */
const MOST_MEMORY = 250 * 2 ** 20;
const WATCH_MS = 10;
const MOST_CHARACTERS = 16_000_000;

/** One PDF is read at a time, so that the growth of the process is its own. */
let queue: Promise<unknown> = Promise.resolve();

export async function readPdf(bytes: Buffer, { url }: Request, clock: Clock): Promise<Reading> {
  const turn = queue.then(() => extract(bytes, clock));
  queue = turn.catch(() => {});
  const { info, pages } = await turn;
  const title = typeof info.Title === "string" ? info.Title : "";
  if (pages.reduce((size, { text }) => size + text.length, 0) > MOST_CHARACTERS) {
    throw tooComplex(`its text has more than ${MOST_CHARACTERS} characters`);
  }

  const parts = pages.map(({ text }, index) => (text ? `[page ${index + 1}]\n${text}\n\n` : ""));
  const text = parts.join("").trimEnd();
  const wanted = Number(/(?:^|&)page=(\d+)/.exec(fragmentOf(url))?.[1] ?? 1);
  const blank = pages.filter((page) => !page.text).length;
  const scans = pages.filter((page) => page.isScan).length;
  const published = /^D:(\d{4})(\d\d)(\d\d)/.exec(String(info.CreationDate))?.slice(1).join("-");
  return {
    text,
    metadata: metadataFrom({
      author: [info.Author],
      published: [published],
      language: [info.Language],
      description: [info.Subject],
    }),
    title: shortened(title.replace(/\s+/g, " ").trim()),
    hidden: { elements: pages.reduce((count, { hidden }) => count + hidden, 0), comments: 0 },
    sparse: !text,
    anchor: parts.slice(0, Math.max(0, wanted - 1)).join("").length,
    notes: [
      ...(scans > 0
        ? [
            `${scans} of its ${pages.length} pages are scans. Their text layer is kept, and is not compared with the picture.`,
          ]
        : []),
      ...(blank > 0 ? [`${blank} of its ${pages.length} pages have no text. Pictures and scans are not read.`] : []),
    ],
  };
}

async function extract(bytes: Buffer, { signal, compute }: Clock): Promise<{ info: Info; pages: PageText[] }> {
  signal.throwIfAborted();
  const ceiling = process.memoryUsage.rss() + MOST_MEMORY;
  const worker = start(bytes).on("error", () => {});
  // A worker's own limits do not count buffers, which is where inflated streams go.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() > ceiling)
      worker.emit("error", tooComplex(`reading it takes over ${MOST_MEMORY / 2 ** 20} MiB`));
  }, WATCH_MS);
  try {
    const pages: PageText[] = [];
    const messages: AsyncIterable<Message[]> = on(worker, "message", { signal });
    for await (const [message] of messages) {
      if (message && "page" in message) pages.push(compute(() => readPage(message.page)));
      else if (message && "info" in message) return { info: message.info, pages };
      else if (message?.failure === "PasswordException") throw unreadable("it needs a password");
      else break;
    }
    throw unreadable("it is damaged, or not a PDF");
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof FetchFailure ? error : readerFailed(error);
  } finally {
    clearInterval(watch);
    await worker.terminate();
  }
}

function start(bytes: Buffer): Worker {
  try {
    const options = { workerData: new Uint8Array(bytes), execArgv: [], stdout: true, stderr: true };
    return new Worker(new URL("./pdf-worker.cjs", import.meta.url), options);
  } catch (error) {
    throw readerFailed(error);
  }
}

function unreadable(why: string, remedy = "Fetch another copy, or a text or HTML version."): FetchFailure {
  return new FetchFailure("fetch.binary", `The content (application/pdf) cannot be read: ${why}.`, remedy);
}

function readerFailed(error: unknown): FetchFailure {
  const remedy = "If this program is bundled, keep @grimoire/untrusted out of the bundle.";
  return unreadable(`the PDF reader did not run (${codeOf(error)})`, remedy);
}
