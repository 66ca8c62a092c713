import { fitName } from "@grimoire/examine/internal";
import type { Project } from "@grimoire/standard/internal/project";
import { requiredLine } from "@grimoire/standard/internal/tasks";

/** A test's name, or a part of one, that a person gives, as a record would have it. */
export const givenName = (project: Project, name: string | undefined, what: string): string =>
  requiredLine(fitName(name ?? "", project), what);
