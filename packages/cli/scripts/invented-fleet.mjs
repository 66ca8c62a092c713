// Many repositories, made from a few real audits, for the benchmark and the page's test.
const TEAMS = ["payments", "search", "identity", "catalog", "shipping", "billing", "support", "analytics"];
const PARTS = ["api", "web", "worker", "gateway", "sdk"];
const SERVERS = ["tracker", "docs", "postgres", "browser", "chat"];
const DAY_MS = 86_400_000;

/** Yields `[path, text]` for each repository: one of the audits, with its own name, waivers and MCP servers. */
export function* inventedFleet(audits, count) {
  for (let index = 0; index < count; index++) {
    const audit = audits[index % audits.length];
    const project = `${TEAMS[index % TEAMS.length]}-${PARTS[index % PARTS.length]}-${index + 1}`;
    const waiver = {
      waiver_id: "WVR-001",
      check_id: "mediation.registry_stale",
      approved_by: "platform-team",
      reason: "The server comes back with the next release.",
      expires_at: new Date(Date.now() + (((index * 7) % 90) - 5) * DAY_MS).toISOString().slice(0, 10),
    };
    const servers = SERVERS.filter((_, rank) => index % (rank + 2) === 0).map((name, rank) => {
      return { name, host: "claude", scope: "project", source: ".mcp.json", disabled: false, declared: rank < 2 };
    });
    const own = {
      project,
      repository: `example.test/${project}`,
      waivers: index % 4 === 0 ? [waiver] : [],
      mcp: { servers, unreadable: [] },
    };
    yield [`audits/${project}.json`, JSON.stringify({ ...audit, ...own }, null, 2)];
  }
}
