import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { codeOf, FetchFailure } from "../failure.ts";
import { restrictionOfAddress, restrictionOfName } from "./address.ts";
import { hostOf, namesHost, portOf } from "./host-rule.ts";
import type { Settings } from "./options.ts";
import { trustsProxy } from "./proxy.ts";

/**
 * Decides whether a URL may be fetched, and gives the only addresses that the connection may then use.
 * It gives none where only the proxy needs to know the name: for an allowed host, or if the proxy is trusted.
 */
export async function admit(
  url: URL,
  { allowed, env, resolve = resolveBySystem }: Pick<Settings, "allowed" | "env" | "resolve">,
  { proxied }: { proxied: boolean },
): Promise<readonly string[]> {
  const host = hostOf(url);
  const isAllowed = allowed.some((rule) => namesHost(rule, url));
  if (isAllowed && proxied) return [];

  const allowIt = `allow the host ${url.hostname}:${portOf(url)}`;
  const refuse = (kind: string | undefined) => {
    if (!kind || isAllowed) return;
    const message = `${host} is refused: its address is not public (${kind}).`;
    throw new FetchFailure("fetch.address_refused", message, `If you trust it, ${allowIt}.`);
  };
  const unresolvable = (why: string) =>
    new FetchFailure(
      "fetch.unresolvable",
      `${host} does not resolve (${why}).`,
      proxied
        ? `If only your proxy resolves names, set GRIMOIRE_TRUST_PROXY=1, or ${allowIt}.`
        : "Check the host name and the network.",
    );

  refuse(restrictionOfName(host));
  if (proxied && trustsProxy(env) && !isIP(host)) return [];
  let addresses: readonly string[];
  try {
    addresses = isIP(host) ? [host] : await resolve(url.hostname);
  } catch (error) {
    throw unresolvable(codeOf(error));
  }
  if (addresses.length === 0 || !addresses.every((address) => isIP(address))) throw unresolvable("no IP address");
  for (const address of addresses) refuse(restrictionOfAddress(address));
  return addresses;
}

async function resolveBySystem(hostname: string): Promise<string[]> {
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
}
