import { isOneOf, type Step, scriptsNamedBy, scriptsOf, stepsOf } from "@grimoire/base";

/** The scripts that the test command reaches, and that no longer do all that they did in an earlier package.json. */
export function weakenedScripts(before: string, now: string, command: string): string[] {
  const [was, is] = [scriptsOf(before), scriptsOf(now)];
  // Any word counts, since turbo, concurrently and many others start scripts too.
  const namedBy = (line = "") => wordsOf(line).flatMap((word) => scriptsNamedBy(word, was));
  const reached = new Set([...namedBy("test"), ...namedBy(command)]);
  // A set that grows while it is walked: each script brings in its pre and post scripts, and those that it calls.
  for (const name of reached) {
    for (const next of was.has(name) ? [`pre${name}`, `post${name}`, ...namedBy(was.get(name))] : []) reached.add(next);
  }
  return [...reached].filter((name) => !onlyGains(was.get(name), is.get(name)));
}

/** An argument may be a line itself, as in `concurrently "npm run unit"`. */
const wordsOf = (line: string): string[] =>
  stepsOf(line).flatMap(({ program, args }) => [program, ...args.flatMap((arg) => arg.split(/[\s;&|"']+/))]);

/** Options that only write a report. */
const REPORTING =
  / --(?:test-)?(?:reporters?|reporter-(?:destination|options?)|outputFile(?:\.\w+)?|junit-?xml)[= ](?:"[^"]*"|'[^']*'|[^\s&|;]+)/g;

/** Whether a command line still does all that it did: it is the same, but for reports and steps joined by `&&`. */
export function onlyGains(before: string | undefined, now: string | undefined): boolean {
  if (before === undefined || now === undefined || before === now) return before === now;
  const [was, is] = [essenceOf(before), essenceOf(now)];
  const kept = stepsOf(was).map(({ text }) => text);
  const gained = stepsOf(is).filter(({ text }) => text !== kept[0] || !kept.shift());
  return kept.length === 0 && !gained.some(meddles) && gained.reduce(without, is) === was;
}

const essenceOf = (line: string): string =>
  line
    .replace(REPORTING, "")
    .replace(/\s*&&\s*/g, "&&")
    .trim();

const without = (line: string, { text, next }: Step): string =>
  line.replace(next === "&&" ? `${text}&&` : `&&${text}`, "");

const MEDDLERS = "exit return true : cd pushd export set unset alias trap source . rm rimraf mv cp ln sed git truncate";

/** A step that could end the script, or change what the next ones see. */
function meddles({ program, args, wrappers, redirections, isHidden }: Step): boolean {
  if (program === "" || isHidden || redirections.length > 0 || wrappers.includes("exec")) return true;
  return (
    isOneOf(MEDDLERS, program) || args.some((arg) => isOneOf("-e -c -u --eval", arg) || arg.startsWith("--update"))
  );
}
