// A change, for a pull request's comment. A usual one fits one screen.
import { type Account, type CriterionView, partOf, splitMessage, withCode } from "./account.ts";
import { blocks, code, codeBlock, fitting, folded, listed, table, text } from "./markdown-syntax.ts";
import { counted, splitAdvice } from "./text.ts";
import { adviceOn, type Entry, labelOf, type ReportView } from "./view.ts";

/** Characters for each part, so that the whole fits in the 65,536 of a comment. */
const ROOM = { decisions: 26_000, gaps: 10_000, criteria: 12_000, notes: 8000 };
const GAPS_UNFOLDED = 6;

export function accountInMarkdown({ command, entries, scope }: ReportView, account: Account): string {
  const { verdict, summary, facts, output, criteria } = account;
  const those = (part: ReturnType<typeof partOf>) => entries.filter((entry) => partOf(entry) === part);
  const [decisions, gaps, notes] = [those("decision"), those("gap").map(brief), those("note").map(brief)];
  const moreGaps = gaps.slice(GAPS_UNFOLDED);
  return blocks(
    `## Grimoire ${command}: ${verdict.toUpperCase()}`,
    summary && words(summary),
    decisions.length > 0 && blocks("### To decide", listed(decisions.map(decision), ROOM.decisions)),
    output && folded("The end of the tests' output", codeBlock(output, "text")),
    gaps.length > 0 && blocks("### Gaps in the tests", gaps.slice(0, GAPS_UNFOLDED).join("\n")),
    moreGaps.length > 0 && folded(counted(moreGaps.length, "more gap"), listed(moreGaps, ROOM.gaps, "\n")),
    criteria.length > 0 && criteriaTable(criteria),
    notes.length > 0 && folded(counted(notes.length, "note"), listed(notes, ROOM.notes, "\n")),
    `<sub>${[...(scope === "." ? [] : [code(scope)]), ...facts.map(text)].join(" · ")}</sub>`,
  );
}

/** `text` trims, so the spaces around code are kept apart. */
const words = (sentence: string): string =>
  withCode(sentence, (plain) => plain.replace(/\S(?:.*\S)?/s, text), code)
    .join("")
    .replace(/\s*\n\s*/g, " ");

const placeOf = ({ path, line }: Entry): string => (path === "." ? "" : `${code(`${path}:${line}`)} `);

const brief = (entry: Entry): string =>
  `- ${placeOf(entry)}${words(entry.message)}${entry.waived ? ` ${text(adviceOn(entry))}` : ""}`;

function decision(entry: Entry): string {
  const { sentence, evidence } = splitMessage(entry.message);
  const [advice, command] = entry.excused ? [] : splitAdvice(adviceOn(entry));
  const rows = evidence.map(([label, shown]) => `${`${label}:`.padEnd(9)}${shown}`).join("\n");
  const below = [
    rows && codeBlock(rows, "text"),
    [advice && text(advice), command && code(command)].filter(Boolean).join(" "),
  ];
  const heading = `- **${labelOf(entry)}** ${placeOf(entry)}${code(entry.id)}<br>${words(sentence)}`;
  return [heading, ...below.filter(Boolean)].join("\n\n").replace(/\n(?=.)/g, "\n  ");
}

function criteriaTable(criteria: readonly CriterionView[]): string {
  const rows = criteria.map(({ label, text: words, proofs, proven, verdict }) => [
    `${code(label)} ${text(words)}`,
    proofs.map(code).join("<br>"),
    proven ? verdict : `**${verdict}**`,
  ]);
  const shown = fitting(rows.map(String), ROOM.criteria).length;
  return blocks(
    table([["Criterion", "Proof", "Verdict"], ...rows.slice(0, shown)]),
    shown < rows.length && `… and ${rows.length - shown} more.`,
  );
}
