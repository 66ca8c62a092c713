import { readFileSync } from "node:fs";
import {
  acceptTask,
  addTask,
  addTaskFrom,
  claimTask,
  editTask,
  listTasks,
  moveTask,
  projectStatus,
  releaseTask,
  renameTask,
  reopenTask,
  scaffoldTask,
  showTask,
} from "@grimoire/evaluate";
import { exportBoard, type TaskResult } from "@grimoire/standard";
import { exitCodeOf } from "../exit-code.ts";
import { renderWritten } from "../render/files.ts";
import { renderStatus, renderTaskDetail, renderTaskList, renderTaskResult } from "../render/tasks.ts";
import { lines, notes, plural } from "../render/text.ts";
import { addEvidenceCommands } from "./evidence.ts";
import { ANY_ROOT, type Cli, each, example, list, projectCommand, rootedCommand, taskCommand } from "./options.ts";

const ACTOR = "who is acting (default: GRIMOIRE_ACTOR, else git's user)";

export function addTaskCommands({ program, standard, terminal }: Cli): void {
  const task = program.command("task").description("Add, move, prove and accept tasks");
  const show = (result: TaskResult) => terminal.show(result, renderTaskResult, exitCodeOf(result.ok));
  const moveCommand = (name: string, description: string) =>
    rootedCommand(task, name, description).argument("<id>", "the task").option("--actor <name>", ACTOR);
  const moving = <Flags extends { projectRoot?: string }>(taskId: string, flags: Flags) => ({
    ...flags,
    taskId,
    root: flags.projectRoot,
    ...terminal.watching,
  });

  rootedCommand(task, "add", "Add a task")
    .argument("[title]")
    .option("--from <file>", "take the title and the checklist from a Markdown issue or spec; - is standard input")
    .option("--link <url>", "the issue or the spec that it comes from")
    .option("-a, --acceptance <criterion>", "what shows that it is done; repeatable", each)
    .option("--id <id>", "its id (default: a slug and a random suffix)")
    .option("--start", "scaffold it and claim it")
    .option("--ready", "scaffold it and move it to ready")
    .option("-d, --description <text>")
    .option("--owner <name>", "default: the actor")
    .option("--role <role>", "an agent role; repeatable", list)
    .option("--priority <level>", "low, medium (default), high or critical")
    .option("--expect-evidence <text>", "evidence that it should bring; repeatable", each)
    .option("--capability <name>", "what a provider must be able to do; repeatable", list)
    .option("--data-class <class>", "the most sensitive data that it handles")
    .option("--actor <name>", ACTOR)
    .addHelpText(
      "after",
      example('grimoire task add "Totals ignore discounts" -a "the cart test passes" --id T-1 --start'),
    )
    .action(async (title, { projectRoot: root, from, role, expectEvidence, capability, ...flags }) => {
      const options = { ...flags, root, roles: role, expectedEvidence: expectEvidence, capabilities: capability };
      if (from === undefined)
        return show(await addTask({ ...options, title: title ?? "", acceptance: flags.acceptance ?? [] }));
      show(
        await addTaskFrom({
          ...options,
          title,
          markdown:
            from === "-" ? await (await import("node:stream/consumers")).buffer(process.stdin) : readFileSync(from),
        }),
      );
    });

  moveCommand("edit", "Change a task's title or criteria")
    .option("--title <text>")
    .option("-d, --description <text>")
    .option("--link <url>")
    .option("--criterion <id>", "the criterion to reword with --text; it loses its proof")
    .option("--text <criterion>")
    .option("-a, --add <criterion>", "add a criterion; repeatable", each)
    .option("--remove <id>", "remove a criterion; repeatable", list)
    .addHelpText("after", example('grimoire task edit T-1 --criterion AC-001 --text "a total is never negative"'))
    .action(async (taskId, { projectRoot: root, ...flags }) => show(await editTask({ root, taskId, ...flags })));

  moveCommand("rename", "Give a task another id")
    .argument("<new-id>")
    .action(async (taskId, to, { projectRoot: root, actor }) => show(await renameTask({ root, taskId, to, actor })));

  moveCommand("reopen", "Take an accepted or archived task back to work")
    .option("--reason <text>")
    .action(async (id, flags) => show(await reopenTask(moving(id, flags))));

  taskCommand(
    program,
    "status",
    "Show the verdict on what is recorded, the current task's criteria, and the next command",
    ANY_ROOT,
  ).action(async (root, flags) => terminal.show(await projectStatus({ root, ...flags }), renderStatus));

  rootedCommand(task, "list", "List the tasks; * marks the current one")
    .option("--status <state>", "only those in this state")
    .action(async ({ projectRoot: root, status }) => terminal.show(await listTasks({ root, status }), renderTaskList));

  rootedCommand(task, "show", "Show a task, its proofs, and what each move requires")
    .argument("[id]", "the task (default: the current one)")
    .action(async (taskId, { projectRoot: root }) => terminal.show(await showTask({ root, taskId }), renderTaskDetail));

  moveCommand("claim", "Take a task, or resume it: it moves to in_progress").action(async (id, flags) =>
    show(await claimTask(moving(id, flags))),
  );

  moveCommand("move", "Move a task, if the gate of the new state passes")
    .requiredOption("--to <state>", "ready, in_progress, review, accepted, released, blocked or archived")
    .option("--reason <text>")
    .addHelpText("after", example("grimoire task move T-1 --to review"))
    .action(async (id, flags) => show(await moveTask(moving(id, flags))));

  moveCommand("block", "Set a task aside, with the reason")
    .requiredOption("--reason <text>", "what blocks it")
    .action(async (id, flags) => show(await moveTask({ ...moving(id, flags), to: "blocked" })));

  addEvidenceCommands(task, terminal);

  moveCommand("accept", "Record who accepts a task, and move it to accepted")
    .requiredOption("--by <name>", "the person who accepts it")
    .addHelpText("after", example('grimoire task accept T-1 --by "$(git config user.name)"'))
    .action(async (id, flags) => show(await acceptTask(moving(id, flags))));

  moveCommand("release", "Record who authorises the release, and move the task to released")
    .requiredOption("--by <name>", "the person who authorises it")
    .action(async (id, flags) => show(await releaseTask(moving(id, flags))));

  projectCommand(task.command("board").description("The task board"), "export", "Rebuild the board from the ledger")
    .option("--file <path>", "write it there, relative to the root")
    .option("--dry-run", "write nothing")
    .action(async (root, flags) =>
      terminal.show(await exportBoard({ root, ...flags }), ({ dry_run, path, tasks, notices }, paint) =>
        lines(
          `${dry_run ? "Would write" : "Wrote"} ${plural(tasks, "task")} to ${path}.`,
          notes(notices, paint) || undefined,
        ),
      ),
    );

  taskCommand(standard.command("task").description("A task's files"), "scaffold", "Create the files that a task lacks")
    .option("--dry-run", "write nothing")
    .addHelpText("after", example("grimoire standard task scaffold --task-id T-1"))
    .action(async (root, flags) => terminal.show(await scaffoldTask({ root, ...flags }), renderWritten));
}
