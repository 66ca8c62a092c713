import ipaddr from "ipaddr.js";
import { FetchFailure } from "../failure.ts";
import { coversPort, hostOf, parseHostRule } from "./host-rule.ts";
import type { Settings } from "./options.ts";

/** The proxy that the environment names for a URL. Lower-case variables come first, as in curl. */
export function proxyFor(url: URL, env: Settings["env"]): URL | undefined {
  const read = (name: string) => (env[name] || env[name.toUpperCase()] || "").trim();
  const variable = [`${url.protocol.slice(0, -1)}_proxy`, "all_proxy"].find(read);
  const exemptions = read("no_proxy").split(/[\s,]+/);
  if (!variable || exemptions.some((entry) => exempts(entry, url))) return undefined;

  const value = read(variable);
  const address = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  // The value may hold a password, so the message leaves it out.
  throw new FetchFailure(
    "fetch.proxy_invalid",
    `The ${variable} variable is not an http or https URL.`,
    "Set it to http://host:port, or unset it.",
  );
}

/** Whether the proxy alone resolves names, and is trusted to keep them from leading to private addresses. */
export function trustsProxy(env: Settings["env"]): boolean {
  return /^(?:1|true)$/i.test(env.GRIMOIRE_TRUST_PROXY?.trim() ?? "");
}

function exempts(entry: string, url: URL): boolean {
  if (entry === "*") return true;
  const host = hostOf(url);
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry);
    const address = ipaddr.isValid(host) ? ipaddr.parse(host) : undefined;
    return address?.kind() === range[0].kind() && address.match(range);
  }
  const rule = parseHostRule(entry.replace(/^\*?\./, ""));
  return rule !== undefined && coversPort(rule, url) && `.${host}`.endsWith(`.${rule.host}`);
}
