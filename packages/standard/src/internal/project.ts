export type {
  Artifacts,
  HookRegistry,
  KnowledgeSourceRegistry,
  LlmProviderRegistry,
  MemoryPolicy,
  RulePacks,
  Waivers,
} from "../generated/artifacts.ts";
export { soundData } from "../project/artifact.ts";
export { declaredRoles, policyProblem } from "../project/policy.ts";
export { openProject, openRepository, type Project, projectAt } from "../project/project.ts";
