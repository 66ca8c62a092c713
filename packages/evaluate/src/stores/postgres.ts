import { errorCode, type Wait } from "@grimoire/base";
import pg from "pg";
import { addressOf } from "./credentials.ts";
import { refusedCredentials, StoreFailure, timedOut, unreachable, within } from "./failure.ts";
import { PAGE_ROWS, queryWrites, type Row } from "./sql.ts";

const PASSWORD_KEY = "access.password_env";

/** The rows of a query, a page at a time, from a cursor in a read-only transaction that is never committed. */
export async function* postgresRows(
  address: string,
  password: string | undefined,
  query: string,
  wait: Wait,
): AsyncIterable<Row[]> {
  const client = new pg.Client(settingsOf(address, password));
  // The query under way is rejected with the same error.
  client.on("error", () => {});
  // The extended protocol takes one statement, so none can follow that ends the transaction.
  const ask = (text: string) => within(wait, client.query<Row>(Object.assign({ text }, { queryMode: "extended" })));
  try {
    await within(wait, client.connect());
    await ask("BEGIN READ ONLY");
    await ask(`SET LOCAL statement_timeout = ${Math.ceil(wait.timeoutMs)}`);
    await ask(`DECLARE knowledge NO SCROLL CURSOR FOR ${query}`);
    for (let isFull = true; isFull; ) {
      const { rows } = await ask(`FETCH ${PAGE_ROWS} FROM knowledge`);
      yield rows;
      isFull = rows.length === PAGE_ROWS;
    }
  } catch (error) {
    throw failureOf(error, query, wait.timeoutMs);
  } finally {
    await within({ ...wait, timeoutMs: 1000 }, client.end()).catch(() => client.connection.stream.destroy());
  }
}

/** All is given, so that the client takes no credential from PG* variables or ~/.pgpass. */
function settingsOf(address: string, password: string | undefined): pg.ClientConfig {
  const url = addressOf(address, ["postgres", "postgresql"], PASSWORD_KEY);
  const user = decodeURIComponent(url.username) || "postgres";
  const mode = url.searchParams.get("sslmode") ?? "disable";
  return {
    host: decodeURIComponent(url.hostname).replace(/^\[|\]$/g, ""),
    port: Number(url.port || 5432),
    user,
    database: decodeURIComponent(url.pathname.slice(1)) || user,
    password() {
      if (password) return password;
      throw new StoreFailure(`The server asks for a password: name its environment variable in ${PASSWORD_KEY}.`);
    },
    ssl: mode !== "disable" && { rejectUnauthorized: mode !== "no-verify" },
    application_name: "grimoire",
  };
}

const LACKING: Record<string, string> = { "42P01": "table", "42703": "column", "42883": "function" };

function failureOf(error: unknown, query: string, timeoutMs: number): StoreFailure {
  if (error instanceof Error && error.message.includes("does not support SSL"))
    return new StoreFailure("The server offers no TLS, which sslmode asks for.");
  if (!(error instanceof pg.DatabaseError)) return unreachable(error);
  const state = /^[\dA-Z]{5}$/.exec(errorCode(error) ?? "")?.[0] ?? "unknown";
  // A cursor refuses these as a matter of syntax, before the transaction can.
  const isRefusedForm = ["0A000", "42601"].includes(state) && /\b(?:into|delete|update|merge)\b/i.test(query);
  if (state === "25006" || isRefusedForm) return queryWrites();
  if (state === "28000") return new StoreFailure("The server does not let this user in: check the user, and sslmode.");
  if (state === "28P01") return refusedCredentials(`the user and ${PASSWORD_KEY}`);
  if (state === "57014") return timedOut(timeoutMs);
  if (state === "3D000") return new StoreFailure("The server has no database of that name.");
  if (state === "42501") return new StoreFailure("The user may not read what its query names.");
  if (LACKING[state]) return new StoreFailure(`Its query names a ${LACKING[state]} that the database does not have.`);
  return new StoreFailure(`PostgreSQL cannot run its query (SQLSTATE ${state}): try it in psql.`);
}
