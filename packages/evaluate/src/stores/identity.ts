// Asks each store of the Memory OS contract what it is, in a way that changes nothing.
import { fieldsOf, type Wait } from "@grimoire/base";
import type { MemoryPolicy, Project } from "@grimoire/standard/internal/project";
import { headersOf, secretOf } from "./credentials.ts";
import { StoreFailure, WrongStore } from "./failure.ts";
import { askJson, unexpected } from "./http.ts";

type Entry = NonNullable<NonNullable<NonNullable<MemoryPolicy["memory_os"]>["stores"]>[string]>;
type Asked = Entry & Pick<Project, "root" | "env"> & { address: string; wait: Wait };

async function jsonAt({ address, headers_from_env, allow_plaintext, env, wait }: Asked, path: string) {
  const headers = headersOf(env, headers_from_env);
  const { status, value } = await askJson({ address, headers, allowPlaintext: allow_plaintext, wait }, path);
  if (status >= 500 || status === 429 || (status >= 300 && status < 400)) throw unexpected(status);
  return status === 200 ? fieldsOf(value) : {};
}

/** Each gives the store's version, or nothing when the answer is another's. */
const VERSIONS: Record<string, (asked: Asked) => Promise<unknown>> = {
  async redis({ address, password_env, allow_plaintext, root, env, wait }) {
    const password = secretOf(env, "password_env", password_env);
    return (await import("./redis.ts")).redisVersion({
      address,
      password,
      allowPlaintext: allow_plaintext,
      root,
      wait,
    });
  },
  async weaviate(asked) {
    const { hostname, version } = await jsonAt(asked, "v1/meta");
    return hostname && version;
  },
  async neo4j(asked) {
    if (/^(?:bolt|neo4j)/.test(asked.address))
      throw new StoreFailure("Give its HTTP address, on port 7474 or 7473: Grimoire does not speak Bolt.");
    return (await jsonAt(asked, "")).neo4j_version;
  },
  async qdrant(asked) {
    const { title, version } = await jsonAt(asked, "");
    if (!/qdrant/i.test(`${title}`)) return undefined;
    // Its root answers anyone, so only this shows that the key is right.
    await jsonAt(asked, "collections");
    return version;
  },
  async sqlite({ root, address, wait }) {
    const { sqliteRows } = await import("./sqlite.ts");
    // Reading the schema shows that the file is a database, whose format is the third.
    for await (const [row] of sqliteRows(root, address, "SELECT '3' AS format, count(*) FROM sqlite_schema", wait))
      return row?.format;
    return undefined;
  },
};

/** Such as `redis 7.2.4`. */
export async function identityOf(store: string, asked: Asked): Promise<string> {
  const ask = Object.hasOwn(VERSIONS, store) ? VERSIONS[store] : undefined;
  if (!ask) throw new StoreFailure(`Grimoire knows only ${Object.keys(VERSIONS).join(", ")}.`);
  const version = /^v?\d[\d.]{0,20}/.exec(`${await ask(asked)}`)?.[0];
  if (version) return `${store} ${version}`;
  throw new WrongStore();
}
