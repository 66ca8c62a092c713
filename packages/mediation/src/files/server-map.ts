import { entriesAt, type Table, valueAt } from "./values.ts";

/** The servers of a file that may omit the `mcpServers` wrapper. Without it, only what can be reached is a server. */
export function wrappedOrBare(data: Table | undefined): unknown {
  const isServer = (value: unknown) => ["command", "url"].some((key) => typeof valueAt(value, key) === "string");
  return data?.mcpServers ?? Object.fromEntries(entriesAt(data).filter(([, value]) => isServer(value)));
}
