// Which values of variables are masked: all but those that are plainly harmless.
import { unescape as decoded } from "node:querystring";
import { statusOf } from "../files/paths.ts";
import type { Environment } from "../git/git.ts";
import { ignoredEnvFiles } from "./env-files.ts";

/** Whose secrets are masked: those of an environment and, given a project's folder, of its ignored env files. */
export interface Holder {
  env: Environment;
  root?: string;
}

const SECRET_NAME =
  /secret|token(?!s|iz)|passw(?:or)?d|passphrase|credential|(?:api|access|private|signing)key|(?:^|[_.-])(?:key|pass|pw|pat|pin|auth|salt|dsn|cookie|session|webhook)(?:$|[_.-])|_pwd$/i;
/** What shells, package managers and CI services say of the machine and the commit. A secret's name comes first. */
const PUBLIC_NAME =
  /^(?:npm|github|runner|ci|gitlab|git|grimoire|xdg|lc|term|conda|virtual_env)_|(?:^|_)(?:(?:user|host|log)?name|user|email|host|lang|term|sha|commit|ref|branch|base|version|toolchain|model|region|tz)$/i;
/** What a database in a container is usually given. Each is also a word that reports need. */
const PLACEHOLDER = /^(?:password|postgres(?:ql)?|change_?me|localhost|development|production|disabled|undefined)$/i;

/** A run of letters and digits that no language has. */
const RANDOM = /(?=[a-z]*\d+[a-z]|\d*[a-z]+\d+$|[a-z]{24})[a-z\d]{12,}/gi;
const randomRuns = (value: string): string[] => value.split(/[^a-z\d]+/i).flatMap((run) => run.match(RANDOM) ?? []);

const isPath = (value: string): boolean =>
  /^(?:[.~]{0,2}[\\/]|[a-z]:[\\/]|[\w.-]+\/[\w./-]+\.[a-z]{1,6}$)/i.test(value) &&
  ((randomRuns(value).length === 0 && !/[+=]/.test(value)) || value.split(/[:;](?!\\)/).some((one) => statusOf(one)));

const isBareAddress = (value: string): boolean => /^[a-z][a-z\d+]*:\/\/[^@?#\s]*$/i.test(value);

function isHarmless(name: string, value: string): boolean {
  if (value.length < 6 || /^[a-z]{0,7}$/i.test(value) || PLACEHOLDER.test(value) || isPath(value)) return true;
  if (SECRET_NAME.test(name)) return false;
  if (value.length < 8 || /^(?:[a-z][a-z _.-]{0,14}|v?[\d.]{0,15}|(?:localhost|[\d.]+):\d+)$/.test(value)) return true;
  return /^[A-Z][a-z]+(?: [A-Za-z][a-z]*)?$/.test(value) || (isBareAddress(value) && randomRuns(value).length === 0);
}

/** Beside its secrets, an environment holds flags, commands and the machine's description. */
const isSetting = (name: string, value: string): boolean =>
  !SECRET_NAME.test(name) && (PUBLIC_NAME.test(name) || (/^-|\s/.test(value) && randomRuns(value).length === 0));

/** A value, and what of it may be printed alone: a URL's password, a line of a key, a token among other words. */
function partsOf(value: string): string[] {
  const password = /:\/\/[^\s/:@]*:(\S+)@/.exec(value)?.[1] ?? "";
  const passwords = [password, decoded(password)].filter((one) => !isHarmless("password", one));
  return [value, ...passwords, ...randomRuns(value).filter((run) => run.length >= 16)];
}

/** As a program may print it: in a string, in a URL, in a header. */
const spellingsOf = (value: string): string[] => [
  value,
  JSON.stringify(value).slice(1, -1),
  encodeURIComponent(Buffer.from(value).toString()),
  Buffer.from(value).toString("base64").replace(/=+$/, ""),
];

/** No test is given such a name by chance, so masking it renames no test from one machine to the next. */
export const isUnmistakable = (value: string): boolean =>
  value.length >= 12 && (/\d\D+\d/.test(value) || randomRuns(value).length > 0);

export interface Secrets {
  /** The longest first, since one may hold another. */
  all: string[];
  unmistakable: string[];
}

const known = new WeakMap<Holder, Secrets>();

/** Read once for each holder, which stands for a project at one moment. */
export function secretsOf(holder: Holder): Secrets {
  const secrets = known.get(holder) ?? readSecrets(holder);
  known.set(holder, secrets);
  return secrets;
}

function readSecrets({ env, root }: Holder): Secrets {
  const entriesOf = (variables: Environment) =>
    Object.entries(variables).map(([name, value = ""]) => ({ name, value: value.trim() }));
  const held = [
    ...entriesOf(env).filter(({ name, value }) => !isSetting(name, value)),
    ...(root === undefined ? [] : ignoredEnvFiles({ root, env }).flatMap(entriesOf)),
  ].filter(({ name, value }) => !isHarmless(name, value) && (SECRET_NAME.test(name) || !root?.includes(value)));

  const partsIn = (entries: typeof held) => entries.flatMap(({ value }) => partsOf(value));
  const spelt = (parts: string[]) => [...new Set(parts.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  // Unless its name says otherwise, this may be the commit that a report is about.
  const certain = held.filter(({ name, value }) => SECRET_NAME.test(name) || !/^[\da-f]{40}$/.test(value));
  return { all: spelt(partsIn(held)), unmistakable: spelt(partsIn(certain).filter(isUnmistakable)) };
}
