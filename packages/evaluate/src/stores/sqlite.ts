import { once } from "node:events";
import { chmodSync, constants, copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { errorCode, resolveInside, statusOf, type Wait } from "@grimoire/base";
import { SQLITE } from "../generated/sqlite.ts";
import { StoreFailure, WrongStore, within } from "./failure.ts";
import { PAGE_ROWS, queryWrites, type Row } from "./sql.ts";

const FILES = ["", "-wal", "-journal"];
const ATTEMPTS = 5;
const beside = (name: string) => fileURLToPath(new URL(name, SQLITE));

/** The rows of a query on `sqlite:<path>`, a page at a time. It runs on a copy, so the database is not even locked. */
export async function* sqliteRows(root: string, address: string, query: string, wait: Wait): AsyncIterable<Row[]> {
  const original = resolveInside(root, address.replace(/^sqlite:(?:\/\/)?/i, ""));
  if (!original) throw new StoreFailure("Its path leads outside the project.");
  if (!statusOf(original)?.isFile()) throw new StoreFailure("There is no file at its path.");
  if (!existsSync(beside("engine.cjs")))
    throw new StoreFailure(
      "This bundle left SQLite behind: keep @grimoire/evaluate external, or copy its dist/sqlite folder beside the bundle.",
    );

  const folder = mkdtempSync(join(tmpdir(), "grimoire-sqlite-"));
  const file = join(folder, "copy");
  let worker: Worker | undefined;
  try {
    copyAtRest(original, file);
    const workerData = { engine: beside("engine.cjs"), file, query, pageRows: PAGE_ROWS };
    worker = new Worker(beside("rows.cjs"), { workerData, execArgv: [] });
    for (let isFull = true; isFull; ) {
      worker.postMessage("next");
      const [answer] = await within(wait, once(worker, "message"));
      const { page = [], error }: { page?: Row[]; error?: string } = answer;
      if (error !== undefined) throw failureOf(error);
      yield page;
      isFull = page.length === PAGE_ROWS;
    }
  } finally {
    await worker?.terminate();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Copies a database with its logs, again if it was written to meanwhile. */
function copyAtRest(original: string, copy: string): void {
  const stamp = () =>
    FILES.map((suffix) => statusOf(original + suffix))
      .map((one) => `${one?.size} ${one?.mtimeMs}`)
      .join();
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = stamp();
    for (const suffix of FILES) {
      rmSync(copy + suffix, { force: true });
      try {
        copyFileSync(original + suffix, copy + suffix, constants.COPYFILE_FICLONE);
        chmodSync(copy + suffix, 0o600);
      } catch (error) {
        if (errorCode(error) !== "ENOENT")
          throw new StoreFailure(`Its file cannot be copied to be read (${errorCode(error)}).`);
      }
    }
    if (stamp() === before) return;
  }
  throw new StoreFailure("It was written to each time that it was read: try again, or point at a backup.");
}

function failureOf(message: string): StoreFailure {
  if (/readonly/.test(message)) return queryWrites();
  if (/not a database/.test(message)) return new WrongStore("Its file is not a SQLite database.");
  if (/malformed(?! JSON)/.test(message)) return new StoreFailure("Its file is damaged.");
  const [, missing] = /^no such (table|column|function|module)/.exec(message) ?? [];
  return new StoreFailure(
    missing
      ? `Its query names a ${missing} that the database does not have.`
      : "SQLite cannot run its query: try it in sqlite3.",
  );
}
