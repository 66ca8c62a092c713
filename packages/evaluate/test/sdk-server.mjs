// An MCP server on the official SDK, with one resource.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

serveStdio(() => {
  const server = new McpServer({ name: "wiki", version: "1" });
  server.registerResource("otters", "wiki://otters", {}, ({ href }) => ({
    contents: [{ uri: href, text: "Otters swim." }],
  }));
  return server;
});
