import { git, isFile, maskSecrets } from "@grimoire/base";
import { criterionId } from "../evidence/acceptance.ts";
import { ENVELOPE_STATES, evidenceTypes } from "../evidence/files.ts";
import { taskPaths } from "../files/layout.ts";
import { withLock } from "../files/lock.ts";
import { tableRow } from "../files/markdown.ts";
import { say } from "../files/terms.ts";
import { writeText } from "../files/write.ts";
import { pathOf } from "../profiles/profile.ts";
import { fillMarkdown, fillYaml } from "../profiles/template.ts";
import { noteBuilt } from "../project/built.ts";
import type { Project } from "../project/project.ts";
import type { Task } from "../tasks/task.ts";
import { asMarkdown, templateValues } from "./values.ts";

/** Each file that the profile asks of a task, by path, filled in with all that is known. */
export async function renderEvidence(project: Project, task: Task): Promise<Map<string, string>> {
  const [known, head] = await Promise.all([
    templateValues(project),
    git(project.root, ["rev-parse", "--short", "HEAD"], { env: project.env }),
  ]);
  const command = maskSecrets(known.test_command ?? "", project);
  const values = {
    ...known,
    task_id: task.id,
    title: task.title,
    owner: task.owner || (known.owner ?? ""),
    state: task.state,
    envelope_state: ENVELOPE_STATES[task.state],
    risk: task.priority,
    context_bundle: taskPaths(task.id).context_bundle,
    outcome: [task.title, ...task.criteria.map((criterion, index) => `(${index + 1}) ${criterion}`)].join(" "),
    head: head ? `commit ${head.toString().trim()}` : "no commit",
    test_command: command || "No test command is known",
  };
  const unproven = say("to verify", project.language);
  const markdown = {
    ...asMarkdown(values),
    test_tool_row: command && `${tableRow([command, "execute", "This repository", "The test time limit"])}\n`,
    criteria_rows: task.criteria
      .map((text, index) => `${tableRow([criterionId(index), text, "", unproven])}\n`)
      .join(""),
  };

  return new Map(
    evidenceTypes(project).map((type) => {
      const template = type.template(project.language);
      const text = /\.ya?ml$/.test(type.path) ? fillYaml(template, values) : fillMarkdown(template, markdown);
      return [pathOf(type, task.id), `${text.trimEnd()}\n`];
    }),
  );
}

/** Creates those of a task's evidence files that it lacks. */
export async function writeEvidence(project: Project, task: Task): Promise<void> {
  const { root } = project;
  const evidence = await renderEvidence(project, task);
  await withLock(root, () => {
    for (const [path, text] of evidence) if (!isFile(root, path)) writeText(root, path, text);
    noteBuilt(root, { taskId: task.id });
  });
}
