import type { Fault } from "../findings/finding.ts";
import type { Project } from "../project.ts";

export function* checkCostSlo(_project: Project): Iterable<Fault> {}
