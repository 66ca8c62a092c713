import { type Files, sandbox } from "#testing/sandbox.ts";
import { type DiscoveryOptions, discoverMcpServers } from "../src/index.ts";

export const CANARY = "sk-CANARY-7f3a";

/** A definition with a secret in every place that can hold one. */
export const definition = {
  command: `run-${CANARY}`,
  args: ["--token", CANARY],
  env: { [CANARY]: CANARY },
  headers: { Authorization: CANARY },
  url: `https://example.test/?key=${CANARY}`,
};

export const servers = (...names: string[]) => Object.fromEntries(names.map((name) => [name, definition]));

export const toml = (name: string, extra = "") =>
  `[mcp_servers."${name}"]\n${extra}\nargs = ["${CANARY}"]\nurl = "${CANARY}"\n[mcp_servers."${name}".env]\nKEY = "${CANARY}"\n`;

/** A sandbox whose files may be objects, and whose paths may start with `~/` (home) or `/` (system root). */
export function machine(files: Record<string, unknown> = {}, settings: { git?: boolean } = {}) {
  const box = sandbox({}, settings);
  function put(entries: Record<string, unknown>) {
    const written: Files = {};
    for (const [path, content] of Object.entries(entries)) {
      const place = path.replace(/^\//, "../system/").replace(/^~/, "../home");
      written[place] = typeof content === "string" ? content : JSON.stringify(content);
    }
    box.write(written);
  }
  put(files);

  async function discover(options: Partial<DiscoveryOptions> = {}) {
    const { root, home, systemRoot } = box;
    const found = await discoverMcpServers({ root, home, systemRoot, env: {}, platform: "linux", ...options });
    const rooted = <Item extends { source: string }>(item: Item) => ({
      ...item,
      source: item.source.replace(systemRoot, ""),
    });
    return { servers: found.servers.map(rooted), unreadable: found.unreadable.map(rooted) };
  }

  /** The names found, sorted, with `!` before a disabled one. */
  async function names(options?: Partial<DiscoveryOptions>) {
    const found = await discover(options);
    return found.servers.map(({ name, disabled }) => (disabled ? `!${name}` : name)).sort();
  }

  return { ...box, put, discover, names };
}
