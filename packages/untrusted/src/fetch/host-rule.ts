/** A host, in the spelling that URLs normalise to, on one port or on all. */
export interface HostRule {
  host: string;
  port: number | undefined;
}

/** Reads `host`, `host:port`, `[::1]:port` or a bare IPv6 address. */
export function parseHostRule(text: string): HostRule | undefined {
  const entry = text.trim();
  const bracketed = /^[\da-f.]*:[\da-f.]*:[\da-f.:]*$/i.test(entry) ? `[${entry}]` : entry;
  const [, host, port] = /^(\[[^\]]+\]|[^\s:/\\?#@*,]+)(?::(\d+))?$/.exec(bracketed) ?? [];
  if (!host || !URL.canParse(`http://${bracketed}`)) return undefined;
  return { host: hostOf(new URL(`http://${host}`)), port: port === undefined ? undefined : Number(port) };
}

export function namesHost(rule: HostRule, url: URL): boolean {
  return rule.host === hostOf(url) && coversPort(rule, url);
}

export function coversPort({ port }: HostRule, url: URL): boolean {
  return port === undefined || port === portOf(url);
}

/** Without the brackets of IPv6 or the final dot of a full name. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, "");
}

export function portOf(url: URL): number {
  return Number(url.port || (url.protocol === "https:" ? 443 : 80));
}
