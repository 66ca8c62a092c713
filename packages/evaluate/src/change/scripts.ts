import { scriptsOf } from "@grimoire/base";

/** The scripts that the test command reaches, and that no longer do all that they did in an earlier package.json. */
export function weakenedScripts(before: string, now: string, command: string): string[] {
  const [was, is] = [scriptsOf(before), scriptsOf(now)];
  const calledBy = (line = "") => [...was.keys()].filter((name) => wordsOf(line).some((word) => names(word, name)));
  const reached = new Set(calledBy(`test ${command}`));
  // A set that grows while it is walked: each script brings in its pre and post scripts, and those that it calls.
  for (const name of reached) {
    for (const next of was.has(name) ? [`pre${name}`, `post${name}`, ...calledBy(was.get(name))] : [])
      reached.add(next);
  }
  return [...reached].filter((name) => !onlyGains(was.get(name), is.get(name)));
}

/** Options that only write a report. */
const REPORTING =
  / --(?:test-)?(?:reporters?|reporter-(?:destination|options?)|outputFile(?:\.\w+)?|junit-?xml)[= ](?:"[^"]*"|'[^']*'|[^\s&|;]+)/g;
/** A step that could end the script, or change what the next ones see. */
const MEDDLING =
  /[;|&<>`(\n#]|^(?:\w+=\S* *)+$|^(?:exit|exec|return|true|:|cd|pushd|export|set|unset|alias|trap|source|\.|eval|rm|rimraf|mv|cp|ln|sed|git|truncate)(?: |$)|(?:^| )(?:-e|-c|-u|--eval|--update\S*)(?: |$)/;

/** Whether a command line still does all that it did: it is the same, but for reports and steps joined by `&&`. */
export function onlyGains(before: string | undefined, now: string | undefined): boolean {
  if (before === undefined || now === undefined || before === now) return before === now;
  const [was, is] = [before, now].map((line) =>
    line
      .replace(REPORTING, "")
      .split("&&")
      .map((step) => step.trim()),
  );
  const kept = [...(was ?? [])];
  const gained = is?.filter((step) => step !== kept[0] || !kept.shift());
  return kept.length === 0 && !gained?.some((step) => MEDDLING.test(step));
}

const wordsOf = (line: string): string[] =>
  line.split(/[\s;&|"']+/).map((word) => word.replace(/^(?:npm|pnpm|yarn|bun):/, ""));

/** npm-run-all and concurrently take `test:*`, and pnpm takes `/^test:/`. */
function names(word: string, script: string): boolean {
  const prefix = /^([\w:-]+)\*/.exec(word)?.[1] ?? /^\/\^([\w:-]+).*\/$/.exec(word)?.[1];
  return prefix === undefined ? word === script : script.startsWith(prefix);
}
