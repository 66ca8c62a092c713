import { errorCode, GrimoireError } from "@grimoire/base";
import {
  Client,
  ProtocolError,
  type RequestOptions,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { parseArgsStringToArgv } from "string-argv";
import { isSecretsFile, MAX_DOCUMENT_BYTES, SECRETS_FILE, TOO_LARGE } from "../admission.ts";
import type { Reading } from "../documents.ts";
import type { Failure } from "../listing.ts";
import { keepCopy, type Reader, type SourceRequest, safeName } from "./reader.ts";

const MOST_RESOURCES = 10_000;
const MOST_PAGES = 1000;
/** A server gets what it needs to start, and none of the user's tokens. */
const INHERITED = /^(?:PATH|HOME|LANG|TMPDIR|USERPROFILE|APPDATA|SYSTEMROOT|TEMP)$/i;

/** The text resources of an MCP server. No tool of it is called. */
export const readServer: Reader = async (request) => {
  const client = new Client(
    { name: "grimoire-knowledge", version: "1" },
    { versionNegotiation: { mode: "auto" }, listMaxPages: MOST_PAGES },
  );
  const limits = { timeout: request.wait.timeoutMs, signal: request.wait.signal };
  let transport: Transport | undefined;
  // The client's first question, about the protocol's version, does not listen to the signal.
  const hangUp = () => transport?.close();
  limits.signal?.addEventListener("abort", hangUp);
  try {
    transport = transportTo(request);
    await client.connect(transport, limits);
    if (!client.getServerCapabilities()?.resources) return { failure: "The server offers no resources." };
    return await readResources(client, request, limits);
  } catch (error) {
    if (error instanceof GrimoireError) throw error;
    // The error's message may be the server's own words.
    return { failure: `The server could not be started or read (${safeCode(error)}): check its locator.` };
  } finally {
    limits.signal?.removeEventListener("abort", hangUp);
    await client.close().catch(() => {});
  }
};

const safeCode = (error: unknown) => /^[A-Z_]{1,40}$/.exec(errorCode(error) ?? "")?.[0] ?? "protocol error";

function transportTo({ project, source: { locator } }: SourceRequest): Transport {
  if (/^https?:\/\//i.test(locator)) {
    return new StreamableHTTPClientTransport(new URL(locator), { requestInit: { redirect: "error" } });
  }
  const [command = "", ...args] = parseArgsStringToArgv(locator);
  const env = Object.entries(project.env).flatMap(([name, value]) =>
    value && INHERITED.test(name) ? [[name, value]] : [],
  );
  return new StdioClientTransport({ command, args, cwd: project.root, env: Object.fromEntries(env), stderr: "ignore" });
}

async function readResources(
  client: Client,
  { project, progress }: SourceRequest,
  limits: RequestOptions,
): Promise<Reading | Failure> {
  const { resources } = await client.listResources(undefined, limits);
  const uris = [...new Set(resources.map(({ uri }) => uri))].sort();
  if (uris.length > MOST_RESOURCES) return { failure: `The server lists more than ${MOST_RESOURCES} resources.` };

  const reading: Reading = { documents: [], skipped: [] };
  for (const [index, uri] of uris.entries()) {
    progress(index + 1, uris.length);
    const text = isSecretsFile(uri) ? { failure: SECRETS_FILE } : await textOf(client, uri, limits);
    if (typeof text === "string") reading.documents.push(keepCopy(project, uri, text));
    else reading.skipped.push({ path: safeName(uri, project), reason: text.failure });
  }
  return reading;
}

/** A resource that the server refuses is skipped. A server that has died or hangs fails as a whole. */
async function textOf(client: Client, uri: string, limits: RequestOptions): Promise<string | Failure> {
  const reply = await client.readResource({ uri }, { ...limits, cacheMode: "bypass" }).catch((error: unknown) => {
    if (error instanceof ProtocolError) return undefined;
    throw error;
  });
  if (!reply) return { failure: "The server refused to read it." };
  const texts = reply.contents.flatMap((content) => ("text" in content ? content.text : []));
  if (texts.length === 0) return { failure: "It is not text." };
  const text = texts.join("\n\n");
  return Buffer.byteLength(text) > MAX_DOCUMENT_BYTES ? { failure: TOO_LARGE } : text;
}
