import { existingFolder, GrimoireError } from "@grimoire/base";
import type { Surroundings, WebFetch } from "@grimoire/standard";
import { findRoot, isEnrolled } from "@grimoire/standard/internal/files";
import { recordEvent } from "@grimoire/standard/internal/journals";
import { openProject } from "@grimoire/standard/internal/project";
import { currentTaskOf } from "@grimoire/standard/internal/tasks";
import { fetchUntrusted, type PageRecord } from "@grimoire/untrusted";

export interface WebFetchOptions extends Surroundings {
  url: string;
  /** Where tampering is journalled, if it is enrolled. Default: the nearest enrolled folder, if there is one. */
  root?: string | undefined;
  /** Hosts that may have a private address, as `host` or `host:port`. */
  allowHosts?: readonly string[] | undefined;
  /** A CSS selector for the parts to keep. Default: the main content. */
  selector?: string | undefined;
  /** Whether links and pictures keep their addresses. Default: true. */
  links?: boolean | undefined;
  /** How much of the body is read. Default: 5 MiB. */
  maxBytes?: number | undefined;
  /** Default: 60,000. */
  timeoutMs?: number | undefined;
  /** The `next_offset` of the previous result. Default: 0, or the URL's fragment. */
  offset?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** `fetchUntrusted`, with an attempt to forge the envelope written to the project's journal. Needs no project. */
export async function fetchWeb(options: WebFetchOptions): Promise<WebFetch> {
  const { url, allowHosts, selector, links, maxBytes, timeoutMs = 60_000, offset, env, signal } = options;
  const root = options.root === undefined ? findRoot(".") : existingFolder(options.root);
  const page = await fetchUntrusted(url, { allowHosts, selector, links, maxBytes, timeoutMs, offset, env, signal });
  const record = page.toJSON();
  const notices = record.tampering && root && isEnrolled(root) ? journal(record, { ...options, root }) : [];
  return { ...record, content: page.render(), origin: "external", notices };
}

/** A project in disorder must not cost the reader the page, so a failure comes back as a notice. */
function journal({ source, nonce, tampering, exit_code, bytes }: PageRecord, options: WebFetchOptions): string[] {
  try {
    const project = openProject(options);
    const taskId = currentTaskOf(project).id;
    const details = { source, nonce, tampering, exit_code, bytes };
    recordEvent(project, "untrusted.marker_forgery_attempt", taskId, details);
    return [];
  } catch (error) {
    if (!(error instanceof GrimoireError)) throw error;
    return [`The page tried to forge the envelope, and this could not be journalled. ${error.message}`];
  }
}
