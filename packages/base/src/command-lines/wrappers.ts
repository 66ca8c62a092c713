import type { Command, Step } from "./step.ts";
import { isOneOf, programName } from "./words.ts";

/** Programs that only start another: the word that they need for it, if any, and their options that take a value. */
const WRAPPERS: { programs: string; verbs?: string; options?: string }[] = [
  { programs: "nohup command exec cross-env corepack" },
  { programs: "env", options: "-u -C --unset --chdir" },
  { programs: "sudo doas", options: "-u -g -C -D" },
  { programs: "time timeout nice", options: "-f -o -s -k -n --signal --kill-after" },
  { programs: "xargs", options: "-n -I -s -L -P -d -a" },
  { programs: "npx bunx pnpx uvx", options: "-p --package --from --with --python" },
  { programs: "npm pnpm yarn bundle", verbs: "exec dlx", options: "-p -w --package --workspace" },
  {
    programs: "uv poetry pipenv pipx pdm hatch",
    verbs: "run",
    options: "-p --python --with --extra --group --package --project --directory --env-file --spec",
  },
];
const SHELLS = "sh bash dash zsh ksh fish pwsh powershell cmd";

/** Tells a command's program and arguments from the words that only start it. */
export function unwrapped({ words, ...command }: Command): Step {
  let at = 0;
  for (let length = wrapperLength(words); length > 0; length = wrapperLength(words.slice(at))) at += length;
  const wrappers = words.slice(0, at);
  const assigned = wrappers.filter(isAssignment).map((word) => word.split(/=(.*)/s, 2));
  return {
    ...command,
    program: programName(words[at] ?? ""),
    args: words.slice(at + 1),
    wrappers,
    assignments: { ...command.assignments, ...Object.fromEntries(assigned) },
    scripts: [],
  };
}

/** How many of the first words are one wrapper, with its options. */
function wrapperLength(words: string[]): number {
  const [first = "", second] = words;
  const name = programName(first);
  if (isOneOf("python python3 py", name)) {
    const module = words.findIndex((word, at) => at > 0 && (word === "-m" || !word.startsWith("-")));
    return words[module] === "-m" ? module + 1 : 0;
  }
  const wrapper = WRAPPERS.find(({ programs, verbs }) => isOneOf(programs, name) && (!verbs || isOneOf(verbs, second)));
  // `command -v ssh` only looks a program up.
  if (!wrapper || (name === "command" && second === "-v")) return 0;

  let at = wrapper.verbs ? 2 : 1;
  for (let word = words[at]; word !== undefined; word = words[at]) {
    if (wrapper.options && isOneOf(wrapper.options, word)) at += 2;
    else if (word.startsWith("-") || isAssignment(word) || (name === "timeout" && /^[\d$]/.test(word))) at += 1;
    else break;
  }
  return at < words.length ? at : 0;
}

const isAssignment = (word: string): boolean => word.includes("=") && /^\w+=/.test(word);

/** The line that a step hands to a shell, as `sh -c` does. */
export function lineHandedOn({ program, args, redirections }: Step): string | undefined {
  if (isOneOf("eval cross-env-shell", program)) return args.join(" ");
  if (!isOneOf(SHELLS, program)) return undefined;
  const flag = args.findIndex((arg) => /^(?:-[a-z]*c|-command|\/c)$/i.test(arg));
  if (flag < 0) return redirections.findLast(({ operator }) => operator.startsWith("<<"))?.target;
  return isOneOf("pwsh powershell cmd", program) ? args.slice(flag + 1).join(" ") : args[flag + 1];
}
