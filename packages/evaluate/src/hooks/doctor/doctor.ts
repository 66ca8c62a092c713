import {
  BOOTSTRAP,
  type DoctorReport,
  git,
  gitFileUpdates,
  LEDGER,
  MANIFEST,
  maskSecrets,
  openProject,
  PROJECT_CONTEXT,
  type Project,
  type ProjectOptions,
  RUNS_DIR,
  taskPaths,
  testCommandOf,
} from "@grimoire/standard/internal";
import { hooksBlock } from "../call.ts";
import { hookedHosts } from "../install/install.ts";
import { type Check, failed, passed, warned } from "./check.ts";
import { checkHooks } from "./hooks.ts";
import { findProgram } from "./programs.ts";

const SHELL_WORDS = ["cd", "export", "set", "source", "exec", "time", "for", "if", "."];

/** Whether Grimoire is really on. It runs our installed hook commands with a harmless payload, and writes nothing. */
export async function diagnoseProject(options: ProjectOptions = {}): Promise<DoctorReport> {
  const project = openProject(options);
  const checks = [
    checkManifest(project),
    ...(await checkHooks(project)),
    checkTests(project),
    ...(await checkGit(project)),
  ];
  return { ok: checks.every(({ status }) => status !== "error"), project_root: project.root, checks };
}

function checkManifest(project: Project): Check {
  const { data, faults } = project.yaml("standard_profile");
  if (!data || faults.length > 0) {
    return failed("profile", `${MANIFEST} is missing or cannot be read.`, "grimoire standard verify");
  }
  return passed("profile", `${project.profile.id}; hooks ${hooksBlock(project) ? "block" : "only warn"}.`);
}

function checkTests(project: Project): Check {
  const command = testCommandOf(project);
  const declare = `Set needs.commands.test-runner in ${PROJECT_CONTEXT}.`;
  if (project.yaml("project_context").faults.length > 0) {
    return failed("tests", `${PROJECT_CONTEXT} cannot be read.`, "grimoire standard verify");
  }
  if (command === undefined) return warned("tests", "No test command is known, so the gate runs nothing.", declare);
  const program = /^(?:\w+=\S*\s+)*([\w./\\-]+)(?:\s|$)/.exec(command)?.[1];
  const shown = maskSecrets(command, project.env);
  return program && !SHELL_WORDS.includes(program) && !findProgram(program, project)
    ? failed("tests", `${shown} cannot start: ${program} was not found.`, `Install ${program}. Or: ${declare}`)
    : passed("tests", `The gate runs: ${shown}`);
}

async function checkGit(project: Project): Promise<Check[]> {
  const ask = async (...args: string[]) => (await git(project.root, args, project))?.toString().trim();
  if (!(await ask("--version")))
    return [warned("git", "git was not found, so every fingerprint reads every file.", "Install git.")];
  if (!(await ask("rev-parse", "--git-dir")))
    return [warned("git", "The project is in no git repository.", "git init")];

  const { evidence_log, evidence_pack, test_run } = taskPaths(BOOTSTRAP);
  const shared = [
    MANIFEST,
    LEDGER,
    evidence_pack,
    test_run,
    ...hookedHosts(project.root).map(({ settings }) => settings.path),
  ];
  const ignored = (await ask("check-ignore", "--no-index", evidence_log, ...shared))?.split("\n") ?? [];
  const hidden = shared.filter((path) => ignored.includes(path));
  const problems = [
    !ignored.includes(evidence_log) &&
      warned("ignore rules", `git does not ignore ${RUNS_DIR}/.`, "grimoire standard init"),
    (await ask("ls-files", RUNS_DIR)) &&
      warned("ignore rules", `${RUNS_DIR}/ is committed.`, `git rm -r --cached ${RUNS_DIR}`),
    hidden.length > 0 &&
      warned(
        "ignore rules",
        `git ignores what colleagues and CI need: ${hidden.join(", ")}.`,
        `Remove the rule that this names: git check-ignore -v --no-index ${hidden.join(" ")}`,
      ),
    gitFileUpdates(project.root).has(".gitattributes") &&
      warned("merge rules", "The journals lack merge=union, so branches will conflict.", "grimoire standard init"),
  ].flatMap((problem) => problem || []);
  return [
    passed("git", "The project is in a git repository."),
    ...(problems.length > 0 ? problems : [passed("ignore rules", `Only ${RUNS_DIR}/ is left out.`)]),
  ];
}
