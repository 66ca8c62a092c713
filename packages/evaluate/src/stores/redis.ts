import { isIP } from "node:net";
import { errorCode, type Wait } from "@grimoire/base";
import { addressOf } from "./credentials.ts";
import { notInstalled, refusedCredentials, StoreFailure, unreachable, WrongStore, within } from "./failure.ts";
import { hostOf, pemAt, refusePlaintext } from "./tls.ts";

interface RedisServer {
  address: string;
  password: string | undefined;
  allowPlaintext: boolean | undefined;
  root: string;
  wait: Wait;
}

/** The files that a `rediss://` address names, in the words of Redis's Python client. */
function tlsOf(url: URL, root: string) {
  const pem = (name: string) => pemAt(root, name, url.searchParams.get(name));
  const host = hostOf(url);
  const files = { ca: pem("ssl_ca_certs"), cert: pem("ssl_certfile"), key: pem("ssl_keyfile") };
  return { tls: true as const, ...files, ...(!isIP(host) && { servername: host }) };
}

/** What the server says of itself to INFO, which changes nothing. */
export async function redisVersion({
  address,
  password,
  allowPlaintext,
  root,
  wait,
}: RedisServer): Promise<string | undefined> {
  const url = addressOf(address, ["redis", "rediss"], "password_env");
  if (password) refusePlaintext(url, allowPlaintext);
  const username = decodeURIComponent(url.username) || undefined;
  url.username = "";
  // It is CommonJS, whose names a bundle gives only as the default export.
  const { createClient, ErrorReply } = (await import("@redis/client").catch(notInstalled("@redis/client"))).default;
  const client = createClient({
    url: url.href,
    ...(password && { username, password }),
    RESP: 2,
    disableClientInfo: true,
    socket: {
      reconnectStrategy: false,
      connectTimeout: wait.timeoutMs,
      ...(url.protocol === "rediss:" && tlsOf(url, root)),
    },
  });
  let isConnected = false;
  client.on("connect", () => {
    isConnected = true;
  });
  // The call under way is rejected with the same error.
  client.on("error", () => {});
  try {
    const info = await within(
      wait,
      client.connect().then(() => client.info("server")),
    );
    return /^redis_version:(.*)/m.exec(`${info}`)?.[1];
  } catch (error) {
    if (error instanceof ErrorReply && /^(?:NOAUTH|WRONGPASS|NOPERM|ERR (?:AUTH|invalid password))/.test(error.message))
      throw refusedCredentials("password_env");
    const isForeign = isConnected && !(error instanceof StoreFailure) && !errorCode(error);
    throw isForeign
      ? new WrongStore("It answers in another protocol.")
      : unreachable(error, "the scheme, and ssl_ca_certs in its address");
  } finally {
    if (client.isOpen) client.destroy();
  }
}
