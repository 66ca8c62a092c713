import { unescape as decode } from "node:querystring";
import { FetchFailure } from "../failure.ts";

/** Parses an http or https URL, or the `Location` of a redirect from `base`. */
export function webUrl(text: string, base?: URL): URL {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new FetchFailure(
    "fetch.url_refused",
    `${base ? "The redirect's target" : "This"} is not an http or https URL.`,
    base ? "Fetch the page from another address." : "Give a whole URL, such as https://example.com/doc.",
  );
}

/** The URL's user and password, as the header that carries them. */
export function basicAuthorization({ username, password }: URL): { authorization?: string } {
  if (!username && !password) return {};
  return { authorization: `Basic ${Buffer.from(`${decode(username)}:${decode(password)}`).toString("base64")}` };
}
