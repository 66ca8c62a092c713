import { type Command, Option } from "@commander-js/extra-typings";
import { enrolProject } from "@grimoire/evaluate";
import { detectProviders, type InitResult, listProfiles } from "@grimoire/standard";
import { renderWritten, summaryOf } from "../render/files.ts";
import { lines, notes, type Paint, paragraphs, table } from "../render/text.ts";
import { HOST_NAMES } from "./hosts.ts";
import { type Cli, example, list } from "./options.ts";

const enrolCommand = (parent: Command, description: string) =>
  parent
    .command("init")
    .description(description)
    .argument(
      "[root]",
      "the project (default: this folder; for standard init, the nearest enrolled one if there is one)",
    )
    .option("-p, --profile <id>", "starter, controlled, orchestrated, governed or production")
    .option("--profile-map <path>", "a map of custom profiles: a path, or an installed package")
    .option("--provider <id>", "enable a provider; repeatable", list)
    .option("--providers <ids>", "the same, as a comma list", list)
    .option("--provider-policy <policy>", "hosted-safe (default), local-first or mixed")
    .option("--pattern <id>", "add a pattern's optional artifacts; repeatable", list)
    .option("--strict", "an open criterion is an error, and a pull request with warnings needs approval")
    .option("--enforce", "let the hooks block, as they do by default")
    .option("--no-enforce", "the hooks never block; no verdict changes")
    .addOption(new Option("--lang <language>", "the language of evidence files").choices(["en", "fr"] as const))
    .option("--host <names>", `install hooks for ${HOST_NAMES}; a comma list (default: claude)`, list)
    .option("--claude-hook", "install Claude Code's hooks beside those of --host")
    .option("--no-claude-hook", "leave .claude/ alone")
    .option("--mcp", "register Grimoire's MCP server with those hosts too")
    .option("-f, --force", "replace existing policy files; never evidence, nor uncommitted edits")
    .option("--dry-run", "write nothing");

type EnrolFlags = ReturnType<ReturnType<typeof enrolCommand>["opts"]>;

const enrolOptions = ({ provider = [], providers = [], pattern, host, ...flags }: EnrolFlags) => ({
  ...flags,
  providers: [...provider, ...providers],
  patterns: pattern,
  hosts: host,
});

export function addInitCommands({ program, standard, terminal }: Cli): void {
  enrolCommand(program, "Set a project up: project-context.yaml, the archetypes, and enrolment")
    .option("--name <name>", "the project's name (default: the folder's)")
    .option("-a, --archetype <names>", "a comma list (default: minimal,agentic-standard)", list)
    .addHelpText("after", example("grimoire init --strict", "grimoire init --profile governed --provider anthropic"))
    .action(async (root = ".", { name, archetype = ["minimal", "agentic-standard"], ...flags }) => {
      const options = { ...enrolOptions(flags), root, projectName: name, archetypes: archetype };
      terminal.show(await enrolProject(options), renderInit);
    });

  enrolCommand(standard, "Enrol a project, or bring it to another profile; edits are kept")
    .option("--project-name <name>", "the project's name (default: the folder's)")
    .option("--task-id <id>", "a known task to scaffold")
    .addHelpText("after", example("grimoire standard init --profile orchestrated --providers anthropic,openai"))
    .action(async (root, flags) => terminal.show(await enrolProject({ ...enrolOptions(flags), root }), renderInit));

  standard
    .command("profiles")
    .description("List the profiles")
    .argument("[root]", "a project whose custom profiles to list too")
    .option("--profile-map <path>", "a map of custom profiles")
    .action(async (root, flags) =>
      terminal.show(await listProfiles({ root, ...flags }), (profiles, paint) => {
        const rows = profiles.map((one) => [one.id, one.level, `${one.required_artifacts.length}`, one.target]);
        return table([["PROFILE", "LEVEL", "ARTIFACTS", "FOR"], ...rows], paint);
      }),
    );

  standard
    .command("detect-providers")
    .description("Say which providers seem installed; no value of a variable is read out")
    .action(() =>
      terminal.show(detectProviders().providers, (providers, paint) => {
        const rows = providers.map(({ id, available, signals }) => [id, available ? "yes" : "no", signals.join(", ")]);
        return table([["PROVIDER", "FOUND", "SIGNALS"], ...rows], paint);
      }),
    );
}

function renderInit(result: InitResult, paint: Paint): string {
  return paragraphs(
    result.dry_run ? renderWritten(result, paint) : result.written.length > 0 && `Wrote ${summaryOf(result.written)}.`,
    notes(result.notices, paint),
    !result.enrolled && `To enrol it: ${paint.cyan("grimoire standard init --profile starter")}`,
    result.enrolled &&
      !result.dry_run &&
      lines(
        `${result.project_root} is enrolled on the profile ${paint.bold(result.profile)}.`,
        `Next: ${paint.cyan("grimoire gate")}, after your change`,
        `To gate pull requests too: ${paint.cyan("grimoire ci github --action <owner/repo@ref>")}, or gitlab`,
      ),
  );
}
