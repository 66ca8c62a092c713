import { findProgram, gitProblem, gitText, maskSecrets, someOf } from "@grimoire/base";
import type { DoctorReport, ProjectOptions } from "@grimoire/standard";
import { migrateStorage } from "@grimoire/standard/internal/evidence";
import { PATHS, taskPaths } from "@grimoire/standard/internal/files";
import { openRepository, type Project } from "@grimoire/standard/internal/project";
import { testCommandOf } from "@grimoire/standard/internal/runs";
import { tasksOf } from "@grimoire/standard/internal/tasks";
import { hookedHosts } from "../install/install.ts";
import { type Check, failed, passed, warned } from "./check.ts";
import { checkHooks } from "./hooks.ts";
import { checkPackaging } from "./packaging.ts";
import { checkSandbox } from "./sandbox.ts";

const SHELL_WORDS = ["cd", "export", "set", "source", "exec", "time", "for", "if", "."];

/** Whether Grimoire is really on. It runs our installed hook commands with a harmless payload, and writes nothing. */
export async function diagnoseProject(options: ProjectOptions = {}): Promise<DoctorReport> {
  const project = openRepository(options);
  const checks = [
    project.isEnrolled ? checkManifest(project) : passed("profile", "Not enrolled; the hooks block."),
    ...(await checkHooks(project)),
    checkTests(project),
    ...(await checkGit(project)),
    ...(await checkSandbox(project)),
    ...(project.isEnrolled ? checkPackaging(project) : []),
  ];
  return { ok: checks.every(({ status }) => status !== "error"), project_root: project.root, checks };
}

function checkManifest(project: Project): Check {
  const { data, faults } = project.yaml("standard_profile");
  if (!data || faults.length > 0) {
    return failed("profile", `${PATHS.manifest} is missing or cannot be read.`, "grimoire standard verify");
  }
  return passed("profile", `${project.profile.id}; hooks ${project.enforce ? "block" : "only warn"}.`);
}

function checkTests(project: Project): Check {
  const command = testCommandOf(project);
  const declare = `Set needs.commands.test-runner in ${PATHS.projectContext}.`;
  if (project.yaml("project_context").faults.length > 0) {
    return failed("tests", `${PATHS.projectContext} cannot be read.`, "grimoire standard verify");
  }
  if (command === undefined) return warned("tests", "No test command is known, so the gate runs nothing.", declare);
  const program = /^(?:\w+=\S*\s+)*([\w./\\-]+)(?:\s|$)/.exec(command)?.[1];
  const shown = maskSecrets(command, project);
  return program && !SHELL_WORDS.includes(program) && !findProgram(program, project)
    ? failed("tests", `${shown} cannot start: ${program} was not found.`, `Install ${program}. Or: ${declare}`)
    : passed("tests", `The gate runs: ${shown}`);
}

async function checkGit(project: Project): Promise<Check[]> {
  const ask = (...args: string[]) => gitText(project, ...args);
  if (!(await ask("--version")))
    return [warned("git", "git was not found, so every fingerprint reads every file.", "Install git.")];
  const problem = gitProblem(project);
  if (problem) return [warned("git", `The repository cannot be read: ${problem.cause}.`, problem.remedy)];
  if (!(await ask("rev-parse", "--git-dir")))
    return [warned("git", "The project is in no git repository.", "git init")];
  const inGit = passed("git", "The project is in a git repository.");
  if (!project.isEnrolled) return [inGit];

  const { evidence_log, acceptance_record, events } = taskPaths("any-task");
  const { board, isStamped } = tasksOf(project);
  const shared = [
    PATHS.manifest,
    acceptance_record,
    events,
    ...(board === "edited" && !isStamped ? [PATHS.board] : []),
    ...hookedHosts(project.root).map(({ settings }) => settings.path),
  ];
  const ignored = (await ask("check-ignore", "--no-index", evidence_log, ...shared))?.split("\n") ?? [];
  const { written, untrack } = await migrateStorage(project, true);
  const hidden = shared.filter((path) => ignored.includes(path));
  const problems = [
    !ignored.includes(evidence_log) &&
      warned("ignore rules", `git does not ignore ${PATHS.runs}/.`, "grimoire standard init"),
    hidden.length > 0 &&
      warned(
        "ignore rules",
        `git ignores what colleagues and CI need: ${hidden.join(", ")}.`,
        `Remove the rule that this names: git check-ignore -v --no-index ${hidden.join(" ")}`,
      ),
    written.length > 0 &&
      warned(
        "storage",
        `The project lacks today's rules for git, so branches may conflict: ${someOf(written)}.`,
        "grimoire up",
      ),
    written.length === 0 && untrack && warned("storage", "git tracks files that each clone computes.", untrack),
  ].flatMap((problem) => problem || []);
  return [
    inGit,
    ...(problems.length > 0
      ? problems
      : [passed("ignore rules", "git has the decisions, and leaves out what is computed.")]),
  ];
}
