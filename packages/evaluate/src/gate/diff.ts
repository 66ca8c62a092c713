// The lines of a change, for its page.
import { maskDocument } from "@grimoire/base";
import { type ChangedFile, hunksOf, linesOf, readChange } from "@grimoire/examine/internal";
import type { ExaminationReport, FileDiff, GateReport, Surroundings } from "@grimoire/standard";
import { projectAt } from "@grimoire/standard/internal/project";

const CONTEXT = 3;

/**
 * Reads the changed files of a report from git and the working tree, for the `diff` of `formatReport`. For a commit of
 * `replayCommits`, give that commit's report.
 */
export async function diffOf(
  report: GateReport | (ExaminationReport & { commit?: string }),
  options: Surroundings = {},
): Promise<FileDiff[]> {
  const { base, checks, lines = [] } = report;
  if (!base) return [];
  const project = projectAt(report.project_root, options);
  const { root, env } = project;
  const { files } = await readChange({ root, env, base, commit: "commit" in report ? report.commit : undefined });
  return files.map(({ path, status, before, after }) => {
    const marked = [...checks, ...lines].flatMap((one) => (one.path === path ? one.line : []));
    return {
      path,
      status,
      rows: rowsOf({ before: maskDocument(before, project), after: maskDocument(after, project) }, marked),
    };
  });
}

function rowsOf(texts: Pick<ChangedFile, "before" | "after">, marked: readonly number[]): FileDiff["rows"] {
  const [old, now] = [linesOf(texts.before), linesOf(texts.after)];
  const all: FileDiff["rows"] = [];
  let [from, to] = [0, 0];
  const rest = { line: now.length + 1, added: 0, removed: 0 };
  for (const { line, added, removed } of [...hunksOf(texts), rest]) {
    for (; to < line - 1; from++, to++) all.push({ kind: "same", line: to + 1, text: now[to] ?? "" });
    for (const end = from + removed; from < end; from++) all.push({ kind: "removed", line, text: old[from] ?? "" });
    for (const end = to + added; to < end; to++) all.push({ kind: "added", line: to + 1, text: now[to] ?? "" });
  }
  const wanted = new Set(marked);
  const isNews = all.map(({ kind, line }) => kind !== "same" || wanted.has(line));
  return all.filter((_, at) => isNews.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).includes(true));
}
