import type { MarkdownCheck, ProjectCheck, YamlChecks } from "./check.ts";

export const REGISTRY_YAML_CHECKS: YamlChecks = {};
export const DECLARATION_CHECKS: Record<string, MarkdownCheck> = {};
export const REALITY_CHECKS: ProjectCheck[] = [];
