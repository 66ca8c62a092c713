import { fieldsOf, parseJson } from "../files/json.ts";
import { shellWord } from "../files/shell.ts";
import type { Step } from "./step.ts";
import { isOneOf } from "./words.ts";

export type Scripts = ReadonlyMap<string, string>;

/** The scripts of a package.json, by name. A text that is no manifest has none. */
export function scriptsOf(manifest: string): Map<string, string> {
  const scripts = fieldsOf(fieldsOf(parseJson(manifest)).scripts);
  return new Map(Object.entries(scripts).map(([name, script]) => [name, String(script)]));
}

/** The scripts that a word names. npm-run-all takes `test:*`, concurrently `npm:test:*`, and pnpm `/^test:/`. */
export function scriptsNamedBy(word: string, scripts: Scripts): string[] {
  const name = word.replace(/^(?:npm|pnpm|yarn|bun):/, "");
  const prefix = /^([\w:-]+)\*/.exec(name)?.[1] ?? /^\/\^([\w:-]+).*\/$/.exec(name)?.[1];
  return [...scripts.keys()].filter((script) => (prefix === undefined ? script === name : script.startsWith(prefix)));
}

/** Options with which a package manager runs the scripts of another package. */
const ELSEWHERE = /^(?:-[CFrw]|-ws|--(?:filter|prefix|dir|cwd|recursive|workspaces?|workspace-root))(?:=|$)/;

/** The scripts that a step runs, in order, each with the line that it comes to. */
export function scriptsRunBy(step: Step, scripts: Scripts): { name: string; line: string }[] {
  const { words, args } = callOf(step) ?? { words: [], args: [] };
  const hooksOf = (name: string) => (step.program === "node" ? [name] : [`pre${name}`, name, `post${name}`]);
  return words
    .flatMap((word) => scriptsNamedBy(word, scripts))
    .flatMap((called) =>
      hooksOf(called).flatMap((name) => {
        const script = scripts.get(name);
        if (script === undefined || step.scripts.includes(name)) return [];
        const passed = name === called ? args.map((arg) => shellWord(arg, "linux")) : [];
        return { name, line: [script, ...passed].join(" ") };
      }),
    );
}

/** The words of a step that name scripts, and the arguments that it passes on to them. */
function callOf({ program, args }: Step): { words: string[]; args: string[] } | undefined {
  const dashes = args.includes("--") ? args.indexOf("--") : args.length;
  const [own, passed] = [args.slice(0, dashes), args.slice(dashes + 1)];
  const operands = own.filter((arg) => !arg.startsWith("-"));
  if (isOneOf("run-s run-p npm-run-all", program)) return { words: operands, args: [] };
  if (program === "node") return own[0] === "--run" ? { words: operands.slice(0, 1), args: passed } : undefined;
  if (!isOneOf("npm pnpm yarn bun", program)) return undefined;

  const isRun = isOneOf("run run-script", operands[0]);
  const word = operands[isRun ? 1 : 0];
  if (word === undefined) return undefined;
  // npm reads options wherever they stand. The others pass on all that follows the script's name.
  const end = program === "npm" ? dashes : own.indexOf(word) + 1;
  if (own.slice(0, end).some((arg) => ELSEWHERE.test(arg))) return undefined;
  const name = !isRun && isOneOf("t tst", word) ? "test" : word;
  const isOwnCommand = program === "npm" ? !isOneOf("test start stop", name) : program === "bun" && name === "test";
  return !isRun && isOwnCommand ? undefined : { words: [name], args: [...own.slice(end), ...passed] };
}
