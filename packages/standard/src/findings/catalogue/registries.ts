import type { Entries } from "../entry.ts";
import { CAPABILITY_CHECKS } from "./capabilities.ts";
import { DECLARATION_ENTRIES } from "./declarations.ts";
import { EXCEPTION_CHECKS } from "./exceptions.ts";
import { FIREWALL_CHECKS } from "./firewall.ts";
import { INCIDENT_CHECKS } from "./incidents.ts";
import { KNOWLEDGE_SOURCE_CHECKS } from "./knowledge-sources.ts";
import { MEDIATION_CHECKS } from "./mediation.ts";
import { MEMORY_CHECKS } from "./memory.ts";
import { ORCHESTRATION_CHECKS } from "./orchestration.ts";
import { POLICY_CHECKS } from "./policies.ts";
import { PROVIDER_CHECKS } from "./providers.ts";
import { RETENTION_CHECKS } from "./retention.ts";
import { RISK_CHECKS } from "./risks.ts";
import { RULE_CHECKS } from "./rules.ts";
import { SURFACE_CHECKS } from "./surfaces.ts";
import { TOOL_CHECKS } from "./tools.ts";
import { VALUE_CHECKS } from "./values.ts";

export const REGISTRY_CHECKS = {
  ...CAPABILITY_CHECKS,
  ...DECLARATION_ENTRIES,
  ...EXCEPTION_CHECKS,
  ...FIREWALL_CHECKS,
  ...INCIDENT_CHECKS,
  ...KNOWLEDGE_SOURCE_CHECKS,
  ...MEDIATION_CHECKS,
  ...MEMORY_CHECKS,
  ...ORCHESTRATION_CHECKS,
  ...POLICY_CHECKS,
  ...PROVIDER_CHECKS,
  ...RETENTION_CHECKS,
  ...RISK_CHECKS,
  ...RULE_CHECKS,
  ...SURFACE_CHECKS,
  ...TOOL_CHECKS,
  ...VALUE_CHECKS,
} as const satisfies Entries;
