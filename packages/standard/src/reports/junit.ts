import { groupBy } from "@grimoire/base";
import { markupText } from "./text.ts";
import { adviceOn, type Entry, labelOf, type ReportView } from "./view.ts";

type Outcome = "failure" | "error" | "skipped";
type Attributes = Record<string, string | number>;

/** One suite a project and one case a finding. Only errors fail; the rest is listed as skipped. */
export function toJunit({ command, projects, entries, account }: ReportView): string {
  const own = groupBy(entries, ({ project }) => project);
  const suites = projects.map(({ path, ok, error }) => {
    const name = path === "." ? `grimoire ${command}` : `grimoire ${command} ${path}`;
    const outcomeOf = ({ severity }: Entry): Outcome =>
      error ? "error" : severity === "error" ? "failure" : "skipped";
    const findings = own.get(path) ?? [];
    // Readers merge cases of the same name, and take a file without a case for a broken run.
    const cases = [...groupBy(findings, ({ id, path, line }) => `${id} ${path}:${line}`)].flatMap(([title, twins]) =>
      twins.map((entry, index) => caseOf(entry, name, index ? `${title} (${index + 1})` : title, outcomeOf(entry))),
    );
    const passing = ok ? [element("testcase", { classname: name, name: "has no error" })] : [];
    return { name, cases: [...passing, ...cases], outcomes: findings.map(outcomeOf) };
  });

  const { verdict = "", summary = "" } = account ?? {};
  const facts = Object.entries({ verdict, summary }).map(([name, value]) => element("property", { name, value }));
  const opening = account ? [element("properties", {}, block(facts))] : [];
  const body = suites.map((suite) =>
    element("testsuite", { name: suite.name, ...totals([suite]) }, block([...opening, ...suite.cases])),
  );
  const { skipped: _, ...overall } = totals(suites);
  const root = element("testsuites", { name: `grimoire ${command}`, ...overall }, block(body));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}

function totals(suites: { cases: string[]; outcomes: Outcome[] }[]) {
  const count = (wanted: Outcome) => suites.flatMap(({ outcomes }) => outcomes.filter((one) => one === wanted)).length;
  const tests = suites.flatMap(({ cases }) => cases).length;
  return { tests, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

function caseOf(entry: Entry, classname: string, name: string, outcome: Outcome): string {
  const { id, message, path, line, anchor } = entry;
  const detail = markupText(`${path}:${line}\n${message}\n${adviceOn(entry)}`);
  const attributes: Attributes =
    outcome === "skipped" ? { message: `${labelOf(entry)}: ${message}` } : { type: id, message };
  return element("testcase", { classname, name, file: anchor.path }, block([element(outcome, attributes, detail)]));
}

const block = (children: string[]): string => `\n${children.join("\n").replace(/^|(?<=\n)/g, "  ")}\n`;

function element(tag: string, attributes: Attributes, content?: string): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${markupText(String(value))}"`);
  return `<${tag}${pairs.join("")}${content === undefined ? "/>" : `>${content}</${tag}>`}`;
}
