import { posix } from "node:path";
import { attempt, readText, resolveInside, statusOf } from "@grimoire/base";
import { taskPaths } from "../files/layout.ts";

const REFERENCE = /^(.*?)(?:(?::|#L)(\d+)(?:-L?(\d+))?(?::\d+)?)?(?:(?:#|::|@sha256:).*)?$/;
const PLAIN_REFERENCE = /^(.*?)(?:(?::|#L)(\d+)(?:-L?(\d+))?(?::\d+)?)?$/;
const URL_LIKE = /^[a-z][a-z\d+.-]*:\/\//i;
const FILE_LIKE = /^[\p{L}\d_./@~-]+\.[a-z]\w{0,7}$/iu;
/** The marks of file-based routers, as in `app/(shop)/[id]/+page.svelte`. */
const ROUTE_MARKS = /\(([\w.-]+)\)(?=.*\/)|\[+([\w.=-]+)\]+|(?<=\/|\/.*\.)[+$]/g;
/** Files that go without an extension. Any other such name with a number may be a port or a ticket. */
const BARE_FILE = /^(?:[A-Z]\w*file|(?:make|just)file|\.[a-z][\w-]*|LICEN[CS]E|NOTICE|README|CODEOWNERS|gradlew|mvnw)$/;
/** The form for a path that would otherwise pass for prose once its file is gone. */
const FILE_PROOF = /^file: "(.+)"$/;

const TEST_PROOF = /^test ?(\(preserves\) ?)?:[ *]*[`"]?(.+?)[`"]?$/is;

/** A proof by the tests that have `test` in their name. */
export interface TestProof {
  test: string;
  preserves: boolean;
}

export const testProof = ({ test, preserves }: TestProof): string => `test${preserves ? " (preserves)" : ""}: ${test}`;

const withoutEmphasis = (proof: string): string => proof.replace(/^([*_`]{1,3})(.*)\1$/s, "$2").replace(/^\*+/, "");

export function testOfProof(proof: string): TestProof | undefined {
  const [, preserves, test] = TEST_PROOF.exec(withoutEmphasis(proof)) ?? [];
  return test === undefined ? undefined : { test, preserves: preserves !== undefined };
}

/** The check that a proof names. Prose may start with the same word, so a name of several words stands in quotes. */
export function checkOfProof(proof: string): string | undefined {
  const [, word, quoted] = /^check: ?(?:([\w:-]+)|"(.+)")$/.exec(withoutEmphasis(proof)) ?? [];
  return word ?? quoted;
}

const isUrl = (proof: string): boolean => URL_LIKE.test(proof);

/** The place that a reference names, from the root or the task's evidence folder. A file's own name may hold a `#`. */
function placeOf(root: string, taskId: string, reference: string) {
  const readings = [PLAIN_REFERENCE, REFERENCE].map((form) => {
    const [, path = "", first, last = first] = form.exec(reference) ?? [];
    const found = [path, posix.join(posix.dirname(taskPaths(taskId).test_run), path)]
      .map((candidate) => resolveInside(root, candidate))
      .find((file) => path !== "" && file !== undefined && file !== root && statusOf(file));
    return { path, first, last, found };
  });
  return readings.reduce((plain, anchored) => (plain.found ? plain : anchored));
}

/** Why `path` or `path:line` leads nowhere. Undefined when it resolves. */
function referenceProblem(root: string, taskId: string, reference: string): string | undefined {
  const { path, first, last, found } = placeOf(root, taskId, reference);
  if (found === undefined) return `there is no ${path} inside the project`;
  if (found === resolveInside(root, taskPaths(taskId).acceptance_record)) return "the record is no proof of itself";
  if (first === undefined) return undefined;
  const text = attempt(() => readText(root, found));
  const lines = typeof text === "string" && text !== "" ? text.replace(/\n$/, "").split("\n").length : 0;
  const exists = Number(first) >= 1 && Number(first) <= Number(last) && Number(last) <= lines;
  return exists ? undefined : `${path} has no line ${last}`;
}

/** Why a proof that must be one link or one place is neither. */
export const citationProblem = (root: string, taskId: string, proof: string): string | undefined =>
  isUrl(proof) ? undefined : referenceProblem(root, taskId, FILE_PROOF.exec(proof)?.[1] ?? proof);

/** The problems of whatever in a proof reads as a path. Prose, commands and links are for a person to judge. */
export const proofProblems = (root: string, taskId: string, proof: string): string[] =>
  referencesIn(root, taskId, proof).flatMap((reference) => referenceProblem(root, taskId, reference) ?? []);

function referencesIn(root: string, taskId: string, proof: string): string[] {
  if (testOfProof(proof) || checkOfProof(proof)) return [];
  return referenceProblem(root, taskId, proof) === undefined ? [proof] : pathsIn(proof);
}

/** What reads as a path by its form alone. */
function pathsIn(proof: string): string[] {
  const file = FILE_PROOF.exec(proof)?.[1];
  if (file) return [file];
  const words = proof
    .replace(/\[[^[\]]*\]\(((?:[^()]|\([^()]*\))*)\)/g, "$1")
    .split(/[\s,;]+/)
    .map((word) => word.replace(/^(?:[`"']|\((?![\w.-]+\)\/))+|[`"').:]+$/g, ""))
    .filter(Boolean);
  return words.filter((word) => readsAsPath(word, words.length === 1));
}

function readsAsPath(word: string, alone: boolean): boolean {
  const [, written = "", line] = REFERENCE.exec(word) ?? [];
  if (isUrl(word)) return false;
  if (line !== undefined && BARE_FILE.test(posix.basename(written))) return true;
  const isPlaced = written.includes("/") || line !== undefined;
  const path = isPlaced ? written.replace(ROUTE_MARKS, "$1$2") : written;
  if (alone) return FILE_LIKE.test(path) || /^[\w.@-]*(?:\/[\w.@-]*[a-z][\w.@-]*)+\/?$/i.test(path);
  return FILE_LIKE.test(path) && isPlaced;
}

/** A proof as it is recorded: one that names a file must still name it when the file is gone. */
export function recordedProof(root: string, taskId: string, proof: string): string {
  const isAmbiguous = referencesIn(root, taskId, proof)[0] === proof && pathsIn(proof)[0] !== proof;
  return isAmbiguous ? `file: "${proof}"` : proof;
}

/** The files that a proof cites, as it writes them. */
export const citedPaths = (root: string, taskId: string, proof: string): string[] =>
  referencesIn(root, taskId, proof).map((reference) => placeOf(root, taskId, reference).path);
