import { secretOf } from "../../stores/credentials.ts";
import { StoreFailure } from "../../stores/failure.ts";
import { type Row, refuseWriting } from "../../stores/sql.ts";
import type { Reader, SourceRequest } from "./reader.ts";
import { keepRecords, type StoredRecord } from "./records.ts";

/** Each row of the source's query is one document. */
export const readDatabase: Reader = (request) =>
  keepRecords(request, recordsOf(request), "No row of its query has a text.");

async function* recordsOf(request: SourceRequest): AsyncIterable<StoredRecord[]> {
  for await (const rows of await rowsOf(request)) {
    const names = Object.keys(rows[0] ?? { id: "", text: "" });
    const [id, text] = ["id", "text"].map((wanted) => names.find((name) => name.toLowerCase() === wanted));
    if (!id || !text)
      throw new StoreFailure("Its query must give the columns id and text, as in: SELECT id, body AS text FROM pages");
    // Bytes that name a row, such as a UUID, are no text.
    yield rows.map((row) => ({
      id: row[id] instanceof Uint8Array ? Buffer.from(row[id]).toString("hex") : row[id],
      text: row[text],
    }));
  }
}

async function rowsOf({ project, source, wait }: SourceRequest): Promise<AsyncIterable<Row[]>> {
  const { root, env } = project;
  const {
    locator,
    selection: { query = "" },
    secrets,
  } = source;
  refuseWriting(query);
  if (/^sqlite:/i.test(locator)) return (await import("../../stores/sqlite.ts")).sqliteRows(root, locator, query, wait);
  const password = secretOf(env, "access.password_env", secrets.password_env);
  return (await import("../../stores/postgres.ts")).postgresRows(locator, password, query, wait, project);
}
