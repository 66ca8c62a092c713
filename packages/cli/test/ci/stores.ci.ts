import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { install } from "../run.ts";
import { PASSWORD, postgres, redis, s3, secureRedis } from "./servers.ts";

function project() {
  const made = sandbox({}, { git: true });
  const { sh, json } = install(made);
  Object.assign(made.env, { KB_USER: "reader", KB_WORDS: PASSWORD, KB_WRONG: "other-looking-words" });
  sh("grimoire init --profile governed --no-claude-hook");
  function index(source, flags = "") {
    const sources = [{ id: "kb", trust: { level: "high" }, ...source }];
    made.write({ "_grimoire/standard/knowledge-source-registry.yaml": JSON.stringify({ sources }) });
    const { status, result } = json(`standard knowledge index --connect ${flags}`);
    expect(sh("grep -r looking-words _grimoire-output").stdout + JSON.stringify(result)).not.toContain("looking-words");
    return { exit: status, ...result.changes, ...result.data.sources[0] };
  }
  const found = (word) => json(`standard knowledge search ${word}`).result.results.map(({ path }) => path);
  return { ...made, json, index, found };
}
const fails = (reason, documents = expect.any(Number)) => ({
  exit: 1,
  status: "failed",
  documents,
  reason: expect.stringContaining(reason),
});

test("PostgreSQL", async () => {
  const [server, { index, found, env }] = [await postgres(), project()];
  server.sql(`CREATE TABLE pages AS SELECT i AS id, 'Otter number' || i || ' swims.' AS body FROM generate_series(1, 1000) i;
    INSERT INTO pages VALUES (0, 'The walrus says ${PASSWORD}');
    CREATE FUNCTION wipe() RETURNS text LANGUAGE sql AS $$ DELETE FROM pages RETURNING body $$;`);
  const table = {
    type: "database",
    locator: `postgres://owner@${server.host}/postgres`,
    query: "SELECT id, body AS text FROM pages;",
    access: { password_env: "KB_WORDS" },
  };
  for (const [query, reason] of [
    ["DELETE FROM pages RETURNING id, body AS text", "would write"],
    ["WITH gone AS (DELETE FROM pages RETURNING *) SELECT id, body AS text FROM gone", "would write"],
    ["SELECT 1 AS id, wipe() AS text", "would write"],
    ["SELECT * INTO other FROM pages", "would write"],
    ["SELECT 1; COMMIT; DELETE FROM pages", "would write"],
    [String.raw`SELECT E'\''; COMMIT; DELETE FROM pages; --'`, "would write"],
    ["SELECT id, text FROM absent", "names a table"],
    ["SELECT 1 AS id, pg_sleep(60) AS text", "did not answer within 2 s"],
  ]) {
    expect(index({ ...table, query }, "--timeout 2"), query).toMatchObject(fails(reason));
  }
  expect(server.sql("SELECT count(*) FROM pages")).toBe("1001");
  expect(index({ ...table, locator: `postgres://owner@${server.host}/absent` })).toMatchObject(fails("no database"));
  expect(index({ ...table, locator: `${table.locator}?sslmode=require` })).toMatchObject(fails("offers no TLS"));
  env.PGSSLMODE = "require";
  expect(index(table)).toMatchObject(fails("offers no TLS"));
  delete env.PGSSLMODE;

  expect(index(table)).toMatchObject({ exit: 0, documents: 1001 });
  expect(index({ ...table, access: { password_env: "KB_WRONG" } })).toMatchObject(
    fails("refused the credentials", 1001),
  );
  env.PGPASSWORD = PASSWORD;
  expect(index({ ...table, access: {} })).toMatchObject(fails("asks for a password", 1001));
  await server.stop();
  expect(index(table)).toMatchObject(fails("cannot be reached (ECONNREFUSED)", 1001));
  expect(found("number999")).toEqual(["999"]);
});

test("PostgreSQL with TLS", async () => {
  const [{ host, authority }, { index, env }] = [await postgres({ tls: true }), project()];
  const [byName, untrusted] = [host.replace("127.0.0.1", "localhost"), fails("The secure connection failed")];
  const encrypted = { exit: 0, documents: 1 };
  for (const [address, variables, outcome] of [
    [host, {}, encrypted],
    [host, { PGSSLMODE: "require" }, encrypted],
    [host, { PGSSLMODE: "disable" }, fails("does not let this user in")],
    [byName, { PGSSLMODE: "verify-full" }, untrusted],
    [byName, { PGSSLMODE: "verify-full", PGSSLROOTCERT: authority }, encrypted],
    [host, { PGSSLMODE: "verify-full", PGSSLROOTCERT: authority }, untrusted],
    [host, { PGSSLMODE: "verify-ca", PGSSLROOTCERT: authority }, encrypted],
    [`${byName}/postgres?sslmode=require`, { PGSSLMODE: "disable" }, untrusted],
    [`${byName}/postgres?sslmode=require&sslrootcert=${authority}`, {}, encrypted],
  ]) {
    Object.assign(env, { PGSSLMODE: "", PGSSLROOTCERT: "" }, variables);
    const source = {
      type: "database",
      locator: `postgres://owner@${address}${address.includes("/") ? "" : "/postgres"}`,
      query: "SELECT 1 AS id, version AS text FROM pg_stat_ssl WHERE pid = pg_backend_pid() AND ssl",
      access: { password_env: "KB_WORDS" },
    };
    expect(index(source), JSON.stringify([address, variables])).toMatchObject(outcome);
  }
});

function redisAsker() {
  const { json, edit } = project();
  return (host, password_env, scheme = "redis") => {
    const stores = JSON.stringify({ redis: { address: `${scheme}://${host}`, password_env } });
    edit("_grimoire/standard/memory-policy.yaml", /(?:# )?stores: .*/, `stores: ${stores}`);
    const { status, result } = json("standard memory verify --connect");
    return [status, ...result.checks.map(({ message }) => message)];
  };
}

test("Redis with TLS", async () => {
  const [{ port, authority, key }, verify] = [await secureRedis(), redisAsker()];
  const client = `ssl_certfile=${authority}&ssl_keyfile=${key}`;
  const trusted = `${client}&ssl_ca_certs=${authority}`;
  expect(verify(`localhost:${port}?${trusted}`, "KB_WORDS", "rediss")).toEqual([
    0,
    expect.stringContaining("answers as redis"),
  ]);
  for (const address of [`localhost:${port}?${client}`, `127.0.0.1:${port}?${trusted}`])
    expect(verify(address, "KB_WORDS", "rediss")).toEqual([1, expect.stringContaining("The secure connection failed")]);
});

test("Redis", async () => {
  const [server, other, verify] = [await redis(), await postgres(), redisAsker()];
  expect(verify(server.host, "KB_WORDS")).toEqual([0, expect.stringMatching(/answers as redis \d+\.\d/)]);
  for (const variable of ["KB_WRONG", undefined])
    expect(verify(server.host, variable)).toEqual([1, expect.stringContaining("refused the credentials")]);
  expect(verify(other.host)).toEqual([1, expect.stringContaining("does not answer as redis")]);
  await server.stop();
  expect(verify(server.host, "KB_WORDS")).toEqual([1, expect.stringContaining("cannot be reached (ECONNREFUSED)")]);
});

test("S3", async () => {
  const [server, { index, found }] = [await s3(), project()];
  // A listing has 1,000 keys a page.
  for (let start = 0; start < 1000; start += 20)
    await Promise.all(
      Array.from({ length: 20 }, (_, at) => server.put(`shelf/our docs/a/${start + at}.png`, "a picture")),
    );
  await server.put("shelf/our docs/z é+&(1).md", "A walrus dives.");
  await server.put("shelf/our docs/otters.md", "Otters swim.");
  await server.put("shelf/our docs/secrets.yaml", "walrus: 1");
  await server.put("shelf/elsewhere.md", "A walrus sleeps.");
  const access = { access_key_env: "KB_USER", secret_key_env: "KB_WORDS" };
  const bucket = { type: "object_storage", locator: "s3://shelf/our docs/", endpoint: server.endpoint, access };
  expect(index({ ...bucket, locator: "s3://absent" })).toMatchObject(fails("no bucket of that name"));

  expect(index(bucket)).toMatchObject({ exit: 0, documents: 2, skipped_count: 1 });
  await server.put("shelf/our docs/otters.md", "Otters float.");
  expect(index(bucket)).toMatchObject({ changed: 1, unchanged: 1 });
  for (const keys of [{ ...access, secret_key_env: "KB_WRONG" }, {}])
    expect(index({ ...bucket, access: keys })).toMatchObject(fails("refused the credentials", 2));
  await server.stop();
  expect(index(bucket)).toMatchObject(fails("cannot be reached (ECONNREFUSED)", 2));
  expect([found("walrus"), found("float")]).toEqual([["our%20docs/z%20%C3%A9+&(1).md"], ["our%20docs/otters.md"]]);
});
