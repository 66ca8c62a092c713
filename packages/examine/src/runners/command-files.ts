// What a test command is made of, beside the runners that it starts.
import { posix } from "node:path";
import { type Step, scriptsOf, stepsOf } from "@grimoire/base";
import { RUNNERS } from "./all.ts";

type Read = (path: string) => string;

const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|python3?|py|sh|bash|zsh|ruby|perl|php)$/;
const NAMED_AS_TEST = /(?:^|[/._-])(?:test|spec|check|verif)/i;

/** The files in which programs look up what to run. */
const RECIPES: Readonly<Record<string, readonly string[]>> = {
  make: ["Makefile", "makefile", "GNUmakefile"],
  just: ["justfile", "Justfile"],
  task: ["Taskfile.yml", "Taskfile.yaml"],
  rake: ["Rakefile"],
  nox: ["noxfile.py"],
};

/** Programs that leave nothing behind for a test to load. */
const INERT =
  /^(?:|cd|echo|exit|export|set|true|eslint|biome|prettier|oxlint|xo|standard|tsd|knip|publint|ruff|mypy|flake8|black|pyright|golangci-lint)$/;

const stepsIn = (command: string, read: Read): Step[] => stepsOf(command, scriptsOf(read("package.json")));

/** The scripts that a command runs as tests, and the recipes that say what it runs. Paths are from its folder. */
export function filesBehind(command: string, read: Read): { tests: string[]; recipes: string[] } {
  const steps = stepsIn(command, read);
  const tests = steps.flatMap((step, at) => {
    const script = scriptOf(step);
    return script && (at === steps.length - 1 || NAMED_AS_TEST.test(script)) ? posix.normalize(script) : [];
  });
  return { tests, recipes: steps.flatMap(({ program }) => RECIPES[program] ?? []) };
}

function scriptOf({ program, args, text }: Step): string | undefined {
  if (!INTERPRETER.test(program))
    return text.split(/\s+/).find((word) => word.startsWith("./") && word.includes(program));
  const isPreloaded = (at: number) => /^(?:-r|--(?:require|import|loader))$/.test(args[at - 1] ?? "");
  // With `--test` the files are a runner's, which reports them itself.
  return args.includes("--test") ? undefined : args.find((arg, at) => /^[^-].*\.\w+$/.test(arg) && !isPreloaded(at));
}

/**
 * Whether a command builds or generates something before its tests, which the runners alone would not make again.
 * `unknown`: it is one step, such as a script, that does not show what it does.
 */
export type Preparation = "none" | "unknown" | "some";

export function preparationIn(command: string, read: Read): Preparation {
  const acting = stepsIn(command, read).filter(
    ({ program, args }) => !INERT.test(program) && !args.includes("--noEmit"),
  );
  if (acting.every((step) => RUNNERS.some((runner) => runner.select && runner.isStartedBy?.(step)))) return "none";
  return acting.length > 1 || acting.some(({ program }) => program in RECIPES) ? "some" : "unknown";
}
