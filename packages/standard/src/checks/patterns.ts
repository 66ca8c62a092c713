import type { YamlChecks } from "./check.ts";

export const PATTERN_YAML_CHECKS: YamlChecks = {};
