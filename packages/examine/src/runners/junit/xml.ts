import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { DecodeStream } from "encoding-sniffer";
import { Parser } from "htmlparser2";
import { type JunitCase, MESSAGE_LENGTH } from "../runner.ts";

/** Nobody reads more failures than this, and their messages would fill the memory. */
const MOST_MESSAGES = 1000;

export interface Junit<Case> {
  /** Undefined when the file has no element at all. */
  cases: Case[] | undefined;
  /** Failures outside any test. */
  failures: string[];
}

/**
 * Reads a JUnit report, which failures call `shown`, and keeps of each case only what `keep` makes of it. Undefined for
 * XML of another kind, such as a coverage report.
 */
export async function readJunit<Case>(
  file: string,
  shown: string,
  keep: (junit: JunitCase) => Case,
): Promise<Junit<Case> | undefined> {
  const [cases, failures, suites]: [Case[], string[], string[]] = [[], [], []];
  let rootTag: string | undefined;
  let test: JunitCase | undefined;
  let [depth, failed, declaresFailure, wantsText] = [0, 0, false, false];

  function onopentag(tag: string, attributes: Record<string, string>): void {
    const { name = "", status = "", message = "" } = attributes;
    rootTag ??= tag;
    depth += 1;
    if (tag === "testsuite") suites.push(name);
    if (tag.startsWith("testsuite"))
      declaresFailure ||= [attributes.failures, attributes.errors].some((n) => Number(n) > 0);
    if (tag === "testcase") {
      test = {
        suites: [...suites],
        attributes,
        result: { outcome: /^(notrun|disabled|skipped)$/.test(status) ? "skipped" : "passed" },
      };
    } else if (tag === "failure" || tag === "error" || (tag === "skipped" && couldNotStart(test, message))) {
      const isKept = ++failed <= MOST_MESSAGES;
      wantsText = isKept && !message;
      if (test)
        Object.assign(test.result, { outcome: "failed", message: isKept ? message.slice(0, MESSAGE_LENGTH) : "" });
      else if (isKept) failures.push(message || `${suites.at(-1) ?? "a suite"} failed outside any test`);
    } else if (tag === "skipped" && test?.result.outcome === "passed") test.result.outcome = "skipped";
    else if (test && /^flaky(?:Failure|Error)$/.test(tag)) test.result.retried = true;
  }
  function ontext(text: string): void {
    if (wantsText && test) test.result.message = `${test.result.message}${text}`.slice(0, MESSAGE_LENGTH);
  }
  function onclosetag(tag: string): void {
    depth -= 1;
    wantsText = false;
    if (tag === "testcase" && test) cases.push(keep(test));
    if (tag === "testcase") test = undefined;
    if (tag === "testsuite") suites.pop();
  }

  const parser = new Parser({ onopentag, ontext, onclosetag }, { xmlMode: true });
  await pipeline(createReadStream(file), new DecodeStream({ defaultEncoding: "utf-8" }), async (texts) => {
    for await (const text of texts) parser.write(text);
  });
  if (rootTag && !rootTag.startsWith("testsuite")) return undefined;
  if (!rootTag || depth > 0) failures.push(`${shown} is cut short or malformed`);
  else if (declaresFailure && failed === 0) failures.push(`${shown} counts a failure that belongs to no test`);
  return { cases: rootTag ? cases : undefined, failures };
}

/** ctest says `skipped` both of a test that asked for it and of one whose program or fixture is missing. */
const couldNotStart = (test: JunitCase | undefined, message: string): boolean =>
  test?.attributes.status === "notrun" &&
  /^(?:Unable to find|Required Files Missing|Fixture dependency|Failed to|Missing Configuration)/i.test(message);
