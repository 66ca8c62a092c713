import { emptied, testArtifact, without } from "../../test/registries.ts";

testArtifact("tool_registry", {
  start: [
    [
      "mcp_servers: []",
      "mcp_servers:\n  - {id: MCP-001, server: docs, owner: platform-team, scopes: [read], timeout_s: 30, logging: {errors: true}, risk: low}",
    ],
  ],
  refused: [
    ["toolreg.no_tool", "warning", "tools: []", ...emptied("tools")],
    ["toolreg.tool_risk_missing", "error", "TOOL-001", "risk: high, ", ""],
    ["toolreg.tool_risk_unknown", "warning", "TOOL-001", "risk: high,", "risk: huge,"],
    ["toolreg.tool_risk_unknown", "warning", "MCP-001", "risk: low}", "risk: huge}"],
    ["toolreg.tool_permissions_missing", "error", "TOOL-002", "[read, write]", "[TODO]"],
    ["toolreg.tool_permission_unknown", "warning", "TOOL-002", "[read, write]", "[read, fly, swim]"],
    ["toolreg.mcp_owner_missing", "error", "MCP-001", "owner: platform-team", "owner: TBD"],
    ["toolreg.mcp_scopes_missing", "error", "MCP-001", "scopes: [read]", "scopes: []"],
    ["toolreg.mcp_timeout_s_missing", "error", "MCP-001", "timeout_s: 30, ", ""],
    ["toolreg.mcp_logging_missing", "error", "MCP-001", "{errors: true}", "{}"],
    ["toolreg.mcp_out_of_scope_reason_missing", "error", "MCP-001", "risk: low}", "out_of_scope: true}"],
    ["toolreg.error_capture_missing", "error", "$schema", ...without("error_capture")],
    [
      "toolreg.error_capture_policy_unknown",
      "error",
      "ignore",
      "{policy: evidence}",
      "{policy: ignore}\nallowed: {policies: [ignore]}",
    ],
    ["toolreg.schema", "error", "MCP-001", "timeout_s: 30", "timeout_s: 0"],
  ],
  allowed: [
    ["risk: high,", "risk: Élevé,"],
    ["server: docs", "server: todo"],
    [/owner: platform-team.*/, "out_of_scope: true, out_of_scope_reason: Only people use it.}"],
  ],
});
