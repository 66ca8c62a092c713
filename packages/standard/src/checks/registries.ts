import { checkAcceptedRisks } from "./accepted-risks.ts";
import { checkCapabilities } from "./capabilities.ts";
import type { MarkdownCheck, ProjectCheck, YamlChecks } from "./check.ts";
import { checkComplianceDeclaration } from "./compliance-declaration.ts";
import { checkContextContract } from "./context-contract.ts";
import { checkDecisionGraph } from "./decision-graph.ts";
import { checkEvidenceGates } from "./evidence-gates.ts";
import { checkHookRegistry } from "./hook-registry.ts";
import { checkIncidents } from "./incidents.ts";
import { checkKnowledgeSources } from "./knowledge-sources.ts";
import { checkMcpServers } from "./mediation.ts";
import { checkMemory } from "./memory.ts";
import { checkMissionBrief } from "./mission-brief.ts";
import { checkObservability } from "./observability.ts";
import { checkOrchestration } from "./orchestration.ts";
import { refusingPlaceholders } from "./placeholders.ts";
import { checkFirewallPresent, checkPromptFirewall } from "./prompt-firewall.ts";
import { checkProviders } from "./providers.ts";
import { checkRemediationPlan } from "./remediation-plan.ts";
import { checkRetention } from "./retention.ts";
import { checkRiskMatrix } from "./risk-matrix.ts";
import { checkRulePacks } from "./rule-packs.ts";
import { checkScorePolicy } from "./score-policy.ts";
import { checkSurfaces } from "./surfaces.ts";
import { checkTools } from "./tools.ts";
import { checkWaivers } from "./waivers.ts";
import { checkWebWiring } from "./wiring.ts";

export const REGISTRY_YAML_CHECKS: YamlChecks = {
  retention_registry: refusingPlaceholders(checkRetention),
  tool_registry: refusingPlaceholders(checkTools),
  incident_registry: refusingPlaceholders(checkIncidents),
  risk_control_matrix: refusingPlaceholders(checkRiskMatrix),
  llm_provider_registry: refusingPlaceholders(checkProviders),
  knowledge_source_registry: refusingPlaceholders(checkKnowledgeSources),
  memory_policy: refusingPlaceholders(checkMemory),
  context_contract: refusingPlaceholders(checkContextContract),
  decision_graph: refusingPlaceholders(checkDecisionGraph),
  rule_packs: refusingPlaceholders(checkRulePacks),
  hook_registry: refusingPlaceholders(checkHookRegistry),
  orchestration_policy: refusingPlaceholders(checkOrchestration),
  evidence_gates: refusingPlaceholders(checkEvidenceGates),
  capability_registry: refusingPlaceholders(checkCapabilities),
  runtime_surface_registry: refusingPlaceholders(checkSurfaces),
  compliance_score: refusingPlaceholders(checkScorePolicy),
  observability_policy: refusingPlaceholders(checkObservability),
  prompt_firewall: refusingPlaceholders(checkPromptFirewall),
  // A plan may well say todo, and the other two name a placeholder themselves.
  remediation_plan: checkRemediationPlan,
  accepted_risks: checkAcceptedRisks,
  waivers: checkWaivers,
};

export const DECLARATION_CHECKS: Record<string, MarkdownCheck> = {
  mission_brief: checkMissionBrief,
  compliance_declaration: checkComplianceDeclaration,
};

export const REALITY_CHECKS: ProjectCheck[] = [checkMcpServers, checkWebWiring, checkFirewallPresent];
