import { maskSecrets } from "@grimoire/base";
import type { Finding } from "@grimoire/standard";
import { acceptanceOf, criteriaOf } from "@grimoire/standard/internal/evidence";
import { taskPaths } from "@grimoire/standard/internal/files";
import type { Project } from "@grimoire/standard/internal/project";
import type { Task } from "@grimoire/standard/internal/tasks";
import { wrapUntrusted } from "@grimoire/untrusted";
import { runnable } from "../hooks/runnable.ts";

/** Windows allows a command line 32,767 characters, and Linux an argument 128 KB. */
const LONGEST_BRIEF = 20_000;
const LONGEST_FEEDBACK = 6000;

/** What the next provider is told of the state of the work. */
export interface Feedback {
  /** Why the last attempt did not resolve the task. */
  reason?: string | undefined;
  checks: readonly Finding[];
  testOutput?: string | undefined;
}

export function promptFor(project: Project, task: Task, feedback?: Feedback): string {
  const criteria = criteriaOf(task, acceptanceOf(project, task.id)).map(({ id, text }) => `- ${id}: ${text}`);
  const brief = [`Task ${task.id}: ${task.title}`, task.description, ["Acceptance criteria:", ...criteria].join("\n")];
  const paragraphs = [
    cut(brief.filter(Boolean).join("\n\n"), LONGEST_BRIEF, `grimoire task show ${task.id} gives the rest.`),
    `Do the work in this folder. Its context is in ${taskPaths(task.id).context_bundle}. Remove no test, and leave ` +
      "the test command, project-context.yaml and _grimoire/standard/ as they are. Do not accept or archive the task.",
    "If the tests pass already, add one for the change, or prove each criterion with " +
      `\`grimoire task prove ${task.id} AC-001 --test "<part of a test's name>"\`. ` +
      "Finish with `grimoire standard gate check --strict`. " +
      `If it cannot be done, run \`grimoire task block ${task.id} --reason "<why>"\`.`,
    feedback && stateOfWork(feedback),
  ];
  return maskSecrets(runnable(project.root, paragraphs.filter(Boolean).join("\n\n")), project).replaceAll("\0", "");
}

/** Test output is written by the project's code and its dependencies, so it goes in as data. */
function stateOfWork({ reason, checks, testOutput }: Feedback): string | undefined {
  const errors = checks.filter(({ severity }) => severity === "error").map(({ message }) => message);
  const text = [...new Set([reason, ...errors, testOutput])].filter(Boolean).join("\n");
  if (!text) return undefined;
  const heading = reason ? "An earlier attempt did not resolve it. Its edits are still there:" : "The gate now says:";
  const body = cut(text, LONGEST_FEEDBACK, "The gate gives the rest.");
  return `${heading}\n${wrapUntrusted(body, { source: "grimoire gate" }).render()}`;
}

const cut = (text: string, most: number, note: string): string =>
  text.length > most ? `${text.slice(0, most)}\n[Cut here. ${note}]` : text;
