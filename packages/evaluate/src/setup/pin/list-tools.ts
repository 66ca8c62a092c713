import { errorCode, fieldsOf, maskSecrets } from "@grimoire/base";
import type { ListedTool } from "@grimoire/mediation";
import type { ServerConnection } from "@grimoire/mediation/internal";
import {
  Client,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const MOST_PAGES = 1000;
const MOST_TOOLS = 2000;
const LONGEST_NAME = 256;

type Address = ServerConnection["transport"];

interface Limits {
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

/** What a server answers to `tools/list`. No tool is called. A failure never quotes the server, nor its address. */
export async function listTools(address: Address, limits: Limits): Promise<ListedTool[] | { failure: string }> {
  const client = new Client(
    { name: "grimoire-pin", version: "1" },
    { versionNegotiation: { mode: "auto" }, listMaxPages: MOST_PAGES },
  );
  const deadline = AbortSignal.timeout(Math.ceil(Math.min(limits.timeoutMs, 2 ** 31 - 1)));
  const signal = AbortSignal.any([deadline, ...(limits.signal ? [limits.signal] : [])]);
  async function ask(): Promise<ListedTool[]> {
    const options = { signal, timeout: 2 ** 31 - 1 };
    await client.connect(transportTo(address, limits.env), options);
    return client.getServerCapabilities()?.tools ? (await client.listTools(undefined, options)).tools : [];
  }

  try {
    // A transport that waits for its stream to open does not heed the signal.
    const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", reject));
    const tools = await Promise.race([ask(), aborted]);
    if (tools.length > MOST_TOOLS) return { failure: `it lists more than ${MOST_TOOLS} tools` };
    const isUnfit = ({ name }: ListedTool) => name.length > LONGEST_NAME || /^\s*$|\p{Cc}/u.test(name);
    return tools.some(isUnfit) ? { failure: "a tool's name is blank, too long or not printable" } : tools;
  } catch (error) {
    if (signal.aborted) return { failure: `it did not answer in ${limits.timeoutMs / 1000} s` };
    const status = httpStatus(error);
    // Most hosts try the older transport at an address that refuses the newer one.
    if ("url" in address && !address.sse && (status === 404 || status === 405)) {
      return listTools({ ...address, sse: true }, { ...limits, signal });
    }
    return { failure: status ? `it answered HTTP ${status}` : causeOf(error) };
  } finally {
    await client.close().catch(() => {});
  }
}

function httpStatus(error: unknown): number | undefined {
  const { status, code, data } = fieldsOf(error);
  return [status, code, fieldsOf(data).status].map(Number).find((number) => number >= 300 && number < 600);
}

function causeOf(error: unknown): string {
  const code = errorCode(fieldsOf(error).cause) ?? errorCode(error) ?? "";
  if (code === "ENOENT") return "its program or its folder was not found";
  if (code === "ERA_NEGOTIATION_FAILED") return "no MCP server answered there";
  return `it could not be started or read (${/^[A-Z_]{1,40}$/.test(code) ? code : "protocol error"})`;
}

function transportTo(address: Address, env: NodeJS.ProcessEnv): Transport {
  if ("url" in address) {
    const options = { requestInit: { headers: address.headers, redirect: "error" as const } };
    return new (address.sse ? SSEClientTransport : StreamableHTTPClientTransport)(new URL(address.url), options);
  }
  // A server gets a secret only when its definition names it.
  const inherited = Object.entries(env).flatMap(([name, value = ""]) =>
    maskSecrets(value, { env: { [name]: value } }) === value ? [[name, value]] : [],
  );
  const variables = { ...Object.fromEntries(inherited), ...address.env };
  return new StdioClientTransport({ ...address, env: variables, stderr: "ignore" });
}
