import * as bash from "unbash";
import type { Command, Joint, Redirection } from "./step.ts";

/** Where a node stands. */
interface Place extends Pick<Command, "next" | "isHidden" | "isNested" | "redirections"> {
  /** The text that its positions refer to. */
  source: string;
}

/** The simple commands of a line, in the order in which they start. */
export function commandsOf(line: string): Command[] {
  const source = line.replaceAll("\r\n", "\n").trimEnd();
  const place = { source, next: undefined, isHidden: false, isNested: false, redirections: [] };
  const script = bash.parse(source);
  if (!script.errors?.length) return commandsUnder(script, place);
  // Bash stops at PowerShell's blocks and at its call operator. Without them, the commands inside can still be read.
  const flattened = source.replace(/[(){}]|(?<=^|;)[ \t]*&/gm, "\n");
  return commandsUnder(bash.parse(flattened), { ...place, source: flattened, isNested: true });
}

function commandsUnder(node: bash.SyntaxNode, place: Place): Command[] {
  switch (node.type) {
    case "Command":
      return [...inChildren(node, place), simpleCommand(node, place)];
    case "Script":
      return inSequence(node.commands, { ...place, source: node.source ?? place.source });
    case "CompoundList":
      return inSequence(node.commands, { ...place, isNested: true });
    case "AndOr":
      return node.commands.flatMap((command, at) => commandsUnder(command, inChain(node, at, place)));
    case "Pipeline":
      return node.commands.flatMap((command, at) => commandsUnder(command, inPipeline(node, at, place)));
    case "Redirected":
      return [...node.redirects.flatMap((redirect) => commandsUnder(redirect, place)), ...inRedirected(node, place)];
    case "CommandExpansion":
    case "ArithmeticCommandExpansion":
    case "ProcessSubstitution":
      return inChildren(node, { ...place, next: ";", isHidden: true, isNested: true, redirections: [] });
    default:
      return inChildren(node, place);
  }
}

function inChildren(node: bash.SyntaxNode, place: Place): Command[] {
  const children: bash.SyntaxNode[] = [];
  bash.forEachChild(node, (child) => children.push(child));
  return children.flatMap((child) => {
    const isCondition = "clause" in node && child === node.clause;
    return commandsUnder(child, isCondition ? { ...place, next: ";", isHidden: true } : place);
  });
}

/** `[[ -f a ]] > file` holds no command, and still empties the file. */
function inRedirected(node: bash.Redirected, place: Place): Command[] {
  const inside = { ...place, redirections: redirectionsOf(node, place) };
  const commands = commandsUnder(node.command, inside);
  return commands.length > 0 ? commands : [wordless(node, inside)];
}

function inSequence(statements: readonly bash.Statement[], place: Place): Command[] {
  const goesOn = statements.length > 1 && !stopsAtFailure(place.source);
  return statements.flatMap(({ command, background }, at) => {
    if (background) return commandsUnder(command, joined(place, "&", true));
    if (at === statements.length - 1) return commandsUnder(command, place);
    return commandsUnder(command, joined(place, ";", goesOn && !endsInExit(command, place)));
  });
}

function inChain(chain: bash.AndOr, at: number, place: Place): Place {
  const { operators } = chain;
  const hasFallback = operators.includes("||", at) && !endsInExit(chain, place) && !savesCode(place.source);
  return joined(place, operators[at], hasFallback || operators[at - 1] === "||");
}

function inPipeline({ commands, prefixes }: bash.Pipeline, at: number, place: Place): Place {
  const isPiped = at < commands.length - 1;
  const isNegated = prefixes.some(({ type }) => type === "Negation");
  return joined(place, isPiped ? "|" : undefined, isNegated || (isPiped && !place.source.includes("pipefail")));
}

const joined = (place: Place, next: Joint | undefined, hides: boolean): Place => ({
  ...place,
  next: next ?? place.next,
  isHidden: place.isHidden || hides,
});

const stopsAtFailure = (line: string): boolean => /\bset -(?:\w*e|o errexit)/.test(line) || savesCode(line);

/** As in `jest; code=$?; rm -r tmp; exit $code`. */
const savesCode = (line: string): boolean => line.includes("$?") && /\bexit "?\$/.test(line);

/** As in `./e2e.sh || exit 1`. */
function endsInExit(node: bash.Statement["command"], { source }: Place): boolean {
  const last = node.type === "AndOr" && node.operators.at(-1) === "||" ? node.commands.at(-1) : undefined;
  return last !== undefined && /(?:^|[;{]\s*)exit\b(?! 0)/.test(source.slice(last.pos, last.end));
}

function simpleCommand(node: bash.Command, place: Place): Command {
  const assignments = node.prefix.filter((part) => part.type === "Assignment");
  return {
    ...wordless(node, place),
    words: [...(node.name ? [node.name] : []), ...node.args].map(plain),
    assignments: Object.fromEntries(assignments.map((assignment) => [assignment.name, assigned(assignment)])),
    redirections: redirectionsOf(node, place),
  };
}

const wordless = ({ pos, end }: bash.Command | bash.Redirected, { source, ...standing }: Place): Command => ({
  ...standing,
  words: [],
  assignments: {},
  text: source.slice(pos, end),
});

const redirectionsOf = ({ redirects }: bash.Command | bash.Redirected, place: Place): Redirection[] => [
  ...place.redirections,
  ...redirects.map((redirect) => ({
    operator: redirect.operator,
    target: redirect.type === "HereDoc" ? redirect.body.text : redirect.target ? plain(redirect.target) : "",
  })),
];

function plain(word: bash.CommandArgument): string {
  if (word.type === "Assignment") return `${word.name}=${assigned(word)}`;
  // Nobody escapes a letter: this is a path on Windows.
  return word.text.includes("\\") && /^[^"']*\\\w[^"']*$/.test(word.text) ? word.text : word.value;
}

const assigned = ({ value }: bash.Assignment): string =>
  value.type === "Word" ? plain(value) : value.elements.map(plain).join(" ");
