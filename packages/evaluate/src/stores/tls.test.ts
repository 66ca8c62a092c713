// The rules alone: nothing here connects. The step `stores` of CI tries them against real servers.
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { tlsOf } from "./postgres-tls.ts";
import { waitAskedBy } from "./retry.ts";
import { refusePlaintext } from "./tls.ts";

const described = (tls) =>
  !tls ? "clear" : !tls.rejectUnauthorized ? "encrypted" : tls.checkServerIdentity ? "authority" : "name";

test.each([
  ["db.example.test/kb", {}, "name"],
  ["127.0.0.1.example.test/kb", {}, "name"],
  ["db.example.test/kb?sslmode=disable", { PGSSLMODE: "require" }, "clear"],
  ["db.example.test/kb?sslmode=require", { PGSSLMODE: "disable" }, "name"],
  ["db.example.test/kb?sslmode=no-verify", {}, "encrypted"],
  ["db.example.test/kb?sslmode=verify-ca", {}, "name"],
  ["db.example.test/kb?sslmode=verify-ca&sslrootcert=ca.pem", {}, "authority"],
  ["db.example.test/kb", { PGSSLMODE: "disable" }, "clear"],
  ["db.example.test/kb", { PGSSLMODE: "prefer" }, "encrypted"],
  ["db.example.test/kb", { PGSSLMODE: "require", PGSSLROOTCERT: "ca.pem" }, "authority"],
  ["db.example.test/kb", { PGSSLMODE: "require", PGCHANNELBINDING: "require" }, "name"],
  ["localhost/kb", {}, "encrypted clear"],
  ["[::1]/kb", { PGSSLMODE: "allow" }, "encrypted clear"],
  ["127.0.0.1/kb", { PGSSLMODE: "require" }, "encrypted"],
  ["127.0.0.1/kb", { PGSSLROOTCERT: "system" }, "name"],
  ["127.0.0.1/kb", { PGREQUIRESSL: "1" }, "name"],
  ["%2Frun%2Fpostgresql/kb", { PGSSLMODE: "require" }, "clear"],
])("PostgreSQL at %s with %j is tried as: %s", (address, env, ways) => {
  const { options } = sandbox({ "ca.pem": "an authority" });
  expect(
    tlsOf(new URL(`postgres://${address}`), { ...options, env })
      .map(described)
      .join(" "),
  ).toBe(ways);
});

test("libpq's files are found in the home folder, and a setting that cannot be used is refused", () => {
  const { options } = sandbox({ "../home/.postgresql/root.crt": "an authority" });
  const ways = (env) => tlsOf(new URL("postgres://db.example.test/kb"), { ...options, env });
  expect(String(ways({})[0].ca)).toBe("an authority");
  expect(() => ways({ PGSSLMODE: "requre" })).toThrow("must be one of");
  expect(() => ways({ PGSSLROOTCERT: "absent.pem" })).toThrow("cannot be read");
});

test.each([
  ["http://kb.example.test", true],
  ["redis://10.0.0.7:6379", true],
  ["http://localhost.example.test", true],
  ["https://kb.example.test", false],
  ["rediss://kb.example.test", false],
  ["http://localhost:6333", false],
  ["redis://[::1]", false],
])("a credential for %s is refused: %s", (address, isRefused) => {
  const send = (isAllowed) => () => refusePlaintext(new URL(address), isAllowed);
  (isRefused ? expect(send(false)) : expect(send(false)).not).toThrow("in the clear");
  expect(send(true)).not.toThrow();
});

test.each([
  ["2", 2000],
  ["Wed, 21 Oct 2015 07:28:00 GMT", 0],
  ["soon", 0],
  [undefined, 0],
])("Retry-After: %s asks for %i ms", (header, ms) => expect(waitAskedBy(header)).toBe(ms));
