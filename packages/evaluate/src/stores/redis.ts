import { errorCode, type Wait } from "@grimoire/base";
import { createClient, ErrorReply } from "@redis/client";
import { addressOf } from "./credentials.ts";
import { refusedCredentials, StoreFailure, unreachable, WrongStore, within } from "./failure.ts";

/** What the server says of itself to INFO, which changes nothing. */
export async function redisVersion(
  address: string,
  password: string | undefined,
  wait: Wait,
): Promise<string | undefined> {
  const url = addressOf(address, ["redis", "rediss"], "password_env");
  const username = decodeURIComponent(url.username) || undefined;
  url.username = "";
  const client = createClient({
    url: url.href,
    ...(password && { username, password }),
    RESP: 2,
    disableClientInfo: true,
    socket: { reconnectStrategy: false, connectTimeout: wait.timeoutMs },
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
    throw isForeign ? new WrongStore("It answers in another protocol.") : unreachable(error);
  } finally {
    if (client.isOpen) client.destroy();
  }
}
