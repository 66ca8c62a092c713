import { lstatSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { failure, foldersUpToTop, gitList, type OrOther, pathFrom, repositoryTop, statusOf } from "@grimoire/base";
import { defaultBranch } from "@grimoire/examine/internal";
import type { PipelineReport, ProjectOptions } from "@grimoire/standard";
import { writeInside } from "@grimoire/standard/internal/files";
import { openRepository, type Project } from "@grimoire/standard/internal/project";
import { testCommandOf } from "@grimoire/standard/internal/runs";
import { textNow } from "../../change/files.ts";
import { githubWorkflow } from "./github.ts";
import { gitlabJob } from "./gitlab.ts";
import { nodeRuntime } from "./node.ts";
import type { Plan } from "./plan.ts";
import type { Checkout } from "./toolchain.ts";
import { setupsFor } from "./toolchains.ts";

export interface PipelineOptions extends ProjectOptions {
  /** Where the pipeline runs. */
  service: OrOther<"github" | "gitlab">;
  /** Your copy of Grimoire's repository, as `owner/repo@ref`. For GitLab it may also be `https://host/path@ref`. */
  action: string;
  /** Write nothing. The result still has the text. */
  dryRun?: boolean | undefined;
}

interface Service {
  /** How it names a repository. */
  repository: RegExp;
  write(plan: Plan): string;
  /** Where the file goes, and what the user must do if that is not enough. */
  place(checkout: Checkout): { path: string; notice?: string };
}

const GITLAB = { main: ".gitlab-ci.yml", included: ".gitlab/grimoire.yml" };

const SERVICES: Record<string, Service> = {
  github: {
    repository: /^\w[\w.-]*\/[\w.-]+$/,
    write: githubWorkflow,
    place: () => ({ path: ".github/workflows/grimoire.yml" }),
  },
  gitlab: {
    repository: /^(?:https:\/\/[\w.-]+(?::\d+)?|\w[\w.-]*)(?:\/[\w.-]+)+$/,
    write: gitlabJob,
    place({ text }) {
      const main = text(GITLAB.main);
      if (main === "" || /^grimoire:/m.test(main)) return { path: GITLAB.main };
      const notice = `Add \`- local: ${GITLAB.included}\` under \`include:\` in ${GITLAB.main}. The job needs the stage \`test\`.`;
      return { path: GITLAB.included, ...(main.includes(GITLAB.included) ? {} : { notice }) };
    },
  },
};

/** Writes the CI pipeline for a project, enrolled or not: its toolchain, its install step and the gate. It replaces no file. */
export async function writePipeline({ dryRun = false, ...options }: PipelineOptions): Promise<PipelineReport> {
  const service = Object.hasOwn(SERVICES, options.service) ? SERVICES[options.service] : undefined;
  if (!service) throw failure("usage", `There is no pipeline for "${options.service}".`, "Name github or gitlab.");
  const source = sourceOf(options.action, service);
  const project = openRepository(options);
  const top = repositoryTop(project.root);
  if (!top) throw failure("usage", `${project.root} is in no git repository.`, "Run git init there first.");

  const command = commandInCi(project);
  const checkout = await checkoutOf(project, top);
  const [node, setups] = [nodeRuntime(checkout), await setupsFor(checkout, command)];
  const text = service.write({
    source,
    root: checkout.folders[0],
    defaultBranch: (await defaultBranch(project))?.name ?? "main",
    requireProof: project.requireProof,
    node,
    setups,
  });

  const { path, notice } = service.place(checkout);
  const isThere = statusOf(join(top, path), lstatSync) !== undefined;
  if (!dryRun && !isThere) writeInside(top, path, (file) => writeFileSync(file, text, { flag: "wx" }));
  else if (!dryRun && checkout.text(path).replaceAll("\r\n", "\n") !== text) {
    const remedy = "Add --dry-run to print the pipeline, and take from it what you need.";
    throw failure("pipeline_exists", `${path} is there already, and was left as it is.`, remedy);
  }
  const notices = [
    notice,
    setups.length === 0 && `No toolchain is known for \`${command}\`. Add what it needs before the gate's step.`,
    ...node.notices,
    source.repository.startsWith("your-org/") &&
      `${source.repository} is only the manual's example. Put your own copy of Grimoire's repository in its place.`,
    !/^[0-9a-f]{40}$/.test(source.ref) &&
      `${source.ref} can move, and the verdicts with it. A commit's full id cannot.`,
  ].filter((one) => typeof one === "string");
  const written = !dryRun && !isThere;
  return { ok: true, project_root: project.root, dry_run: dryRun, path, written, test_command: command, text, notices };
}

function sourceOf(action: string, service: Service): Plan["source"] {
  const [, repository = "", ref = ""] = /^([^@]*)@(\w[\w./+-]*)$/.exec(action) ?? [];
  if (service.repository.test(repository)) return { repository, ref };
  const remedy = "Name your copy of Grimoire's repository and a commit of it: --action <owner>/<repo>@<commit>";
  throw failure("usage", `--action ${action ? "is not of the form owner/repo@ref" : "is missing"}.`, remedy);
}

/** What this machine has installed says nothing of the runner, so the command is chosen with no PATH. */
function commandInCi(project: Project): string {
  const command = testCommandOf({ ...project, env: {} });
  if (command) return command;
  const remedy = "Set needs.commands.test-runner in project-context.yaml, or name the folder that has the tests.";
  throw failure("no_test_command", `No test command is known for ${project.root}.`, remedy);
}

async function checkoutOf(project: Project, top: string): Promise<Checkout> {
  const [root = ".", ...above] = foldersUpToTop(project.root).map((folder) => pathFrom(top, folder));
  if (/[$\p{Cc}]/u.test(root)) {
    throw failure("usage", "A pipeline would expand the name of the project's folder.", "Give it a plainer name.");
  }
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = new Set(await gitList({ root: top, env: project.env }, ...listing));
  return { folders: [root, ...above], has: (path) => files.has(path), text: (path) => textNow({ root: top }, path) };
}
