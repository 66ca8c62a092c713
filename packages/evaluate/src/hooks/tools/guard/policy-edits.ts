import { isOneOf, type Step } from "@grimoire/base";
import { operandsOf, ownPhraseOf } from "./operands.ts";

/** The policy, the hooks' own notes, and the settings that say which hooks and servers a host or git runs. */
const POLICY = [
  "_grimoire\\*?(?:/|$)|project-context\\.yaml$|_grimoire-output(?:/\\.runs)?(?:/\\*)?$|_grimoire-output/\\.runs/hooks",
  "\\.(?:claude|codex|gemini|cursor|copilot|opencode)(?:$|/(?:\\*|settings|config|hooks|mcp|plugins?(?:/|$)|activation))",
  "(?:\\.mcp|\\.claude|\\.vscode/mcp|\\.github/mcp)\\.json$|opencode\\.jsonc?$|\\.config/opencode",
  "\\.github/(?:hooks|copilot)(?:/|$)|\\.git/(?:hooks|config)|\\.husky(?:/|$)",
];
/** Each of those paths has a part that starts with one of these. */
const STARTS = [".", "_grimoire", "project-context", "opencode"];

export function isPolicyPath(given: string): boolean {
  const path = `/${given.toLowerCase()}`;
  return STARTS.some((start) => path.includes(`/${start}`)) && new RegExp(`/(?:${POLICY.join("|")})`).test(path);
}

const OWN_EDIT = /^(?:(?:standard )?(?:init|fix)|up|uninstall|hooks (?:un)?install|mcp (?:declare|pin))(?![^ ])/;

/** A command that rewrites hooks or policy without naming their files. */
export function rewritesPolicy(command: Step): boolean {
  const { program, args } = command;
  if (program === "git" && args.includes("config")) return /\bcore\.hookspath \S/i.test(args.join(" "));
  const own = ownPhraseOf(command);
  return own !== undefined && OWN_EDIT.test(own) && !args.some((arg) => isOneOf("--check --dry-run --help", arg));
}

const CHANGES_EACH =
  "rm rmdir unlink mv tee sponge truncate touch chmod patch del remove-item move-item new-item set-content add-content clear-content out-file";
/** Inline code that holds none of these only reads. */
const WRITING_CODE = /write|append|unlink|remove|rename|\brm|dump|["'][wa>]b?["']/i;

/** The files that a command may change, as it names them. */
export const filesChangedBy = (command: Step): string[] => [...redirected(command, ">"), ...changedArguments(command)];

const redirected = ({ redirections }: Step, sign: ">" | "<<"): string[] =>
  redirections.filter(({ operator }) => operator.includes(sign)).map(({ target }) => target);

function changedArguments(command: Step): string[] {
  const { program, args } = command;
  const inputs = redirected(command, "<<");
  const paths = args.filter((arg) => !arg.startsWith("-"));
  const valuesOf = (option: RegExp) => args.filter((_, at) => option.test(args[at - 1] ?? ""));

  if (isOneOf(CHANGES_EACH, program)) return paths;
  if (program === "git") return isOneOf("rm mv checkout restore", operandsOf(command)[0]) ? paths : [];
  if (isOneOf("cp ln install rsync copy-item", program)) return paths.slice(-1);
  if (isOneOf("curl wget", program)) return valuesOf(/^(?:-\w*[oO]|--output(?:-document)?)$/);
  if (program === "apply_patch")
    return [...inputs, ...args].join("\n").match(/(?<=^\*\*\* (?:\w+ File|Move to): ).+/gm) ?? [];
  if (isOneOf("sed perl yq ruby", program) && args.some((arg) => /^(?:-[a-zE]*i|--in-?place)/.test(arg))) {
    return paths.slice(1);
  }
  if (!isOneOf("node python python3 perl ruby bun deno", program)) return [];
  const code = [...inputs, ...valuesOf(/^(?:-[cep]|--eval)$/)].join("\n");
  return code && WRITING_CODE.test(code) ? code.split(/[^\w./~-]+/) : [];
}
