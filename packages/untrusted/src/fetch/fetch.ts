import { invalidArgument } from "../error.ts";
import type { FetchOptions } from "./options.ts";
import type { Page } from "./page.ts";

/**
 * Fetches a public http or https URL and wraps its text, with HTML turned into Markdown.
 * A refusal, an HTTP error, a network failure or a timeout comes back wrapped, with its `exit_code` and `error`.
 * It rejects only for an invalid argument, or with the reason of an aborted `signal`.
 */
export async function fetchUntrusted(url: string | URL, options: FetchOptions = {}): Promise<Page> {
  if (typeof url !== "string" && !(url instanceof URL)) throw invalidArgument("url", "a string or a URL");
  const { fetchPage } = await import("./page.ts");
  return fetchPage(String(url), options);
}
