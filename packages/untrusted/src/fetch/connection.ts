import { once } from "node:events";
import { type ClientRequest, type IncomingMessage, request as overTcp } from "node:http";
import { request as overTls, type RequestOptions } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { connect } from "node:tls";
import { FetchFailure, PROXY_CREDENTIALS_REMEDY } from "../failure.ts";
import { admit } from "./guard.ts";
import { hostOf, portOf } from "./host-rule.ts";
import type { Settings } from "./options.ts";
import { proxyFor } from "./proxy.ts";
import { basicAuthorization } from "./url.ts";

/** Sends one GET, if the guard admits it, on a connection of its own that stays open until `signal` aborts. */
export async function get(
  url: URL,
  headers: Record<string, string>,
  settings: Settings,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  refuseOldBun();
  const proxy = proxyFor(url, settings.env);
  const addresses = await admit(url, settings, { proxied: proxy !== undefined });
  signal.throwIfAborted();

  const options = { path: url.pathname + url.search, headers: { host: url.host, ...headers }, signal };
  const request = proxy
    ? await throughProxy(proxy, url, options)
    : send(url, { ...options, agent: false, lookup: pinnedTo(addresses), autoSelectFamily: true });
  return new Promise((resolve, reject) => {
    request.once("response", resolve);
    request.once("close", () => reject(Object.assign(new Error("No answer came."), { code: "ECONNRESET" })));
    request.on("error", reject);
  });
}

type Options = RequestOptions & { headers: Record<string, string>; autoSelectFamily?: boolean };

function send(server: URL, options: Options): ClientRequest {
  const request = server.protocol === "https:" ? overTls : overTcp;
  return request({ host: hostOf(server), port: portOf(server), ...options }).end();
}

/** Its `node:http` ignores `lookup` or fails the certificate's check with it, so the address could not be pinned. */
function refuseOldBun(): void {
  if (!/^(?:0|1\.[0-2])\./.test(process.versions.bun ?? "")) return;
  const message = "This version of Bun cannot keep a connection to the address that was checked.";
  throw new FetchFailure("fetch.network", message, "Use Bun 1.4 or later, or Node.");
}

/** The name is never resolved again, so it cannot change its address between the check and the connection. */
function pinnedTo(addresses: readonly string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, _options, answer) => process.nextTick(answer, null, found);
}

/** A proxy is asked for an http page by its whole URL, and for a tunnel to an https one. */
async function throughProxy(proxy: URL, url: URL, options: Options): Promise<ClientRequest> {
  const { authorization } = basicAuthorization(proxy);
  const toProxy = (path: string, method: string, headers: Record<string, string>) =>
    send(proxy, {
      method,
      path,
      headers: { ...headers, ...(authorization && { "proxy-authorization": authorization }) },
      servername: serverNameOf(proxy),
      signal: options.signal,
      agent: false,
    });
  if (url.protocol === "http:") return toProxy(url.origin + options.path, "GET", options.headers);

  const host = `${url.hostname}:${portOf(url)}`;
  const [{ statusCode }, socket] = await once(toProxy(host, "CONNECT", { host }), "connect");
  options.signal?.addEventListener("abort", () => socket.destroy());
  if (statusCode !== 200) {
    const remedy =
      statusCode === 407 ? PROXY_CREDENTIALS_REMEDY : "Check the proxy variables, and that the proxy allows this host.";
    throw new FetchFailure("fetch.network", `The proxy refused the connection (HTTP ${statusCode}).`, remedy);
  }
  return send(url, {
    ...options,
    createConnection: () => connect({ socket, host: hostOf(url), servername: serverNameOf(url) }),
  });
}

/** TLS takes no address for a name. */
function serverNameOf(url: URL): string {
  return isIP(hostOf(url)) ? "" : hostOf(url);
}
