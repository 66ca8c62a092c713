import { errorCode, type Wait } from "@grimoire/base";
import type pg from "pg";
import { addressOf } from "./credentials.ts";
import { notInstalled, refusedCredentials, StoreFailure, timedOut, unreachable, within } from "./failure.ts";
import { type Machine, tlsOf } from "./postgres-tls.ts";
import { PAGE_ROWS, queryWrites, type Row } from "./sql.ts";
import { hostOf } from "./tls.ts";

const PASSWORD_KEY = "access.password_env";

/** The rows of a query, a page at a time, from a cursor in a read-only transaction that is never committed. */
export async function* postgresRows(
  address: string,
  password: string | undefined,
  query: string,
  wait: Wait,
  machine: Machine,
): AsyncIterable<Row[]> {
  const url = addressOf(address, ["postgres", "postgresql"], PASSWORD_KEY);
  const { Client, DatabaseError } = (await import("pg").catch(notInstalled("pg"))).default;
  const failureOf = (error: unknown) =>
    error instanceof DatabaseError ? refusalOf(error, query, wait.timeoutMs) : connectionFailureOf(error);
  const ways = tlsOf(url, machine).map((ssl) => ({ ...settingsOf(url, password), ssl }));
  const client = await connect(Client, ways, wait).catch((error: unknown) => {
    throw failureOf(error);
  });
  // The extended protocol takes one statement, so none can follow that ends the transaction.
  const ask = (text: string) => within(wait, client.query<Row>(Object.assign({ text }, { queryMode: "extended" })));
  try {
    await ask("BEGIN READ ONLY");
    await ask(`SET LOCAL statement_timeout = ${Math.ceil(wait.timeoutMs)}`);
    await ask(`DECLARE knowledge NO SCROLL CURSOR FOR ${query}`);
    for (let isFull = true; isFull; ) {
      const { rows } = await ask(`FETCH ${PAGE_ROWS} FROM knowledge`);
      yield rows;
      isFull = rows.length === PAGE_ROWS;
    }
  } catch (error) {
    throw failureOf(error);
  } finally {
    await hangUp(client, wait);
  }
}

const offersNoTls = (error: unknown): boolean =>
  error instanceof Error && error.message.includes("does not support SSL");

/** The next way is for a server that has no TLS, or that lets this user in only without it. */
async function connect(
  Client: typeof pg.Client,
  [settings, ...others]: pg.ClientConfig[],
  wait: Wait,
): Promise<pg.Client> {
  const client = new Client(settings);
  // The call under way is rejected with the same error.
  client.on("error", () => {});
  try {
    await within(wait, client.connect());
    return client;
  } catch (error) {
    await hangUp(client, wait);
    if (others.length > 0 && (offersNoTls(error) || errorCode(error) === "28000")) return connect(Client, others, wait);
    throw error;
  }
}

const hangUp = (client: pg.Client, wait: Wait): Promise<unknown> =>
  within({ ...wait, timeoutMs: 1000 }, client.end()).catch(() => client.connection.stream.destroy());

/** All is given, so that the client takes no credential from PG* variables or ~/.pgpass. */
function settingsOf(url: URL, password: string | undefined): pg.ClientConfig {
  const user = decodeURIComponent(url.username) || "postgres";
  return {
    host: hostOf(url),
    port: Number(url.port || 5432),
    user,
    database: decodeURIComponent(url.pathname.slice(1)) || user,
    password() {
      if (password) return password;
      throw new StoreFailure(`The server asks for a password: name its environment variable in ${PASSWORD_KEY}.`);
    },
    enableChannelBinding: true,
    sslnegotiation: "postgres",
    application_name: "grimoire",
  };
}

const LACKING: Record<string, string> = { "42P01": "table", "42703": "column", "42883": "function" };

const connectionFailureOf = (error: unknown): StoreFailure =>
  offersNoTls(error)
    ? new StoreFailure(
        "The server offers no TLS, so nothing was sent. To do without it, add ?sslmode=disable to its locator.",
      )
    : unreachable(error, "sslmode, and the authority in sslrootcert or PGSSLROOTCERT");

function refusalOf(error: pg.DatabaseError, query: string, timeoutMs: number): StoreFailure {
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
