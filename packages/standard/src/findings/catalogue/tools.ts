import type { Entries } from "../entry.ts";

export const TOOL_CHECKS = {
  "toolreg.no_tool": {
    severity: "warning",
    explanation: "A registry with no tool may be complete or may be forgotten. A reviewed_on date tells which.",
    message: "No tool is recorded, and no review says that there is none.",
    remedy: "List the tools that agents may call under tools, or set reviewed_on to today's date (YYYY-MM-DD).",
  },
  "toolreg.tool_risk_missing": {
    severity: "strict",
    explanation: "Each tool is registered with its risk (AG-TOL-001).",
    message: "{id} has no risk.",
    remedy: "Set risk to low, medium, high or critical.",
  },
  "toolreg.tool_risk_unknown": {
    severity: "warning",
    explanation: "The risk of a tool or server is not a known one. The file's allowed.risks can add values.",
    message: "The risk of {id} is {value}.",
    remedy: "Use one of: {allowed}.",
  },
  "toolreg.tool_permissions_missing": {
    severity: "strict",
    explanation: "Each tool is registered with what it may do (AG-TOL-001).",
    message: "{id} has no permissions.",
    remedy: "List them under permissions: read, write, execute, network, external.",
  },
  "toolreg.tool_permission_unknown": {
    severity: "warning",
    explanation: "A tool has a permission that is not a known one. The file's allowed.permissions can add values.",
    message: "{id} has the permission {value}.",
    remedy: "Use only: {allowed}.",
  },
  "toolreg.mcp_out_of_scope_reason_missing": {
    severity: "strict",
    explanation: "An entry that is out of scope escapes the contract of an MCP server, so it must say why.",
    message: "{id} is out of scope without a reason.",
    remedy: "Set out_of_scope_reason on this entry.",
  },
  "toolreg.mcp_owner_missing": {
    severity: "strict",
    explanation: "Someone answers for each MCP server (AG-TOL-003).",
    message: "{id} has no owner.",
    remedy: "Set owner on this entry.",
  },
  "toolreg.mcp_scopes_missing": {
    severity: "strict",
    explanation: "Each MCP server has the least scopes that it needs (AG-TOL-003).",
    message: "{id} has no scopes.",
    remedy: "List them under scopes, as in [read].",
  },
  "toolreg.mcp_timeout_s_missing": {
    severity: "strict",
    explanation: "A call to an MCP server has a time limit (AG-TOL-003).",
    message: "{id} has no timeout.",
    remedy: "grimoire mcp declare {id} --project-root {root}",
  },
  "toolreg.mcp_logging_missing": {
    severity: "strict",
    explanation: "Each MCP server says what is logged of its calls (AG-TOL-003).",
    message: "{id} does not say what is logged.",
    remedy: "grimoire mcp declare {id} --project-root {root}",
  },
  "toolreg.error_capture_missing": {
    severity: "error",
    explanation: "A tool's error becomes evidence or an incident, and the registry says which (AG-TOL-005).",
    message: "Nothing says what a tool's error becomes.",
    remedy: "Set error_capture.policy to evidence or incident.",
  },
  "toolreg.error_capture_policy_unknown": {
    severity: "error",
    explanation: "A tool's error can only become evidence or an incident.",
    message: "error_capture.policy is {value}.",
    remedy: "Use one of: {allowed}.",
  },
} as const satisfies Entries;
