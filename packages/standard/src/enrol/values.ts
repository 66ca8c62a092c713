import { join } from "node:path";
import { statusOf } from "@grimoire/base";
import { dayOf } from "../files/day.ts";
import { markdownText } from "../files/markdown.ts";
import { NORM_REFERENCE } from "../profiles/bundled.ts";
import type { ArtifactType } from "../profiles/profile.ts";
import { fillMarkdown, fillYaml } from "../profiles/template.ts";
import type { Project } from "../project/project.ts";
import { testCommandOf } from "../runs/test-settings.ts";
import { gitUser } from "../tasks/input.ts";

export type TemplateValues = Record<string, string>;

/** All that a template can be told without asking. */
export async function templateValues(project: Project): Promise<TemplateValues> {
  const nextReview = new Date(project.now());
  nextReview.setUTCMonth(nextReview.getUTCMonth() + 6);
  return {
    project: project.name,
    owner: gitUser(project),
    date: dayOf(project.now()),
    next_review: dayOf(nextReview),
    profile: project.profile.id,
    level: `N${project.profile.level}`,
    test_command: testCommandOf(project) ?? "",
    norm: NORM_REFERENCE,
    docs_folder: statusOf(join(project.root, "docs"))?.isDirectory() ? "docs" : ".",
  };
}

export const asMarkdown = (values: TemplateValues): TemplateValues =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, markdownText(value)]));

/** A project artifact as it would be generated today. */
export function renderArtifact({ language }: Project, type: ArtifactType, values: TemplateValues): string {
  const template = type.template(language);
  return /\.ya?ml$/.test(type.path) ? fillYaml(template, values) : fillMarkdown(template, asMarkdown(values));
}
