import { maskSecrets } from "@grimoire/base/secrets/mask";

/** A URL fit for a model or a journal: no user or password, and its secrets masked. It need not be valid. */
export function withoutCredentials(text: string): string {
  return maskSecrets(withoutUser(text));
}

/** A source may be any text. Only an address has its credentials taken out. */
export function safeSource(source: string): string {
  return /^https?:/i.test(source) ? withoutCredentials(source) : source;
}

/** Masks a link that repeats a secret of the page's own address. Other links stay whole, or they could not be followed. */
export function linkMaskerFor(url: string): (link: string) => string {
  const masked = maskSecrets(url);
  const secrets = url.split(/[/?&#;=]|%(?:25)*(?:3[DF]|26)/i).filter((part) => !masked.includes(part));
  return (link) => (secrets.some((secret) => link.includes(secret)) ? maskSecrets(link) : link);
}

export function withoutUser(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.host) return Object.assign(url, { username: "", password: "" }).href;
  // With no host to go by, anything before the last at sign may be a password.
  return text.replace(/^([a-z]+:\/\/)?.*@/is, "$1");
}
