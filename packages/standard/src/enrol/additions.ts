import { attempt, isRecord, UnreadableFile } from "@grimoire/base";
import { parseMarkdown } from "../files/markdown.ts";
import { editYaml, parseYaml } from "../files/yaml.ts";
import type { RefreshReport } from "../generated/results.ts";
import type { Project } from "../project/project.ts";

/** A part that the norm came to require of a file that older projects already have. */
export interface Addition {
  change: RefreshReport["changes"][number]["change"];
  /** The text with the part taken from `fresh`, or undefined when there is nothing to add. */
  add(project: Project, path: string, text: string, fresh: string): string | undefined;
}

const followedBy = (text: string, part: string) => `${text}${text.endsWith("\n") ? "" : "\n"}\n${part.trimEnd()}\n`;

function wipOf(text: string, path: string): unknown {
  const parsed = attempt(() => parseYaml(text, path));
  return parsed instanceof UnreadableFile || !isRecord(parsed.value) ? undefined : parsed.value.wip;
}

export const ADDITIONS: Record<string, Addition> = {
  orchestration_policy: {
    change: "wip_added",
    add(_project, path, text, fresh) {
      const wip = wipOf(fresh, path);
      if (!wip || (wipOf(text, path) ?? null) !== null) return undefined;
      // Appending moves no other byte. It cannot serve a file in flow style, or one with a bare `wip:`.
      const appended = followedBy(text, /(?:^#.*\n)*^wip:.*\n(?: .*\n)*/m.exec(fresh)?.[0] ?? "");
      return wipOf(appended, path) ? appended : editYaml(text, path, (document) => document.set("wip", wip));
    },
  },

  compliance_declaration: {
    change: "traceability_added",
    add(project, path, text, fresh) {
      const isTraceability = ({ title }: { title: string }) => title === "traceability";
      if (project.markdown(path).data?.headings.some(isTraceability)) return undefined;
      const { headings } = parseMarkdown(fresh, path);
      const index = headings.findIndex(isTraceability);
      const [first, next] = [headings[index], headings[index + 1]];
      const section = first && fresh.split("\n").slice(first.line - 1, next && next.line - 1);
      return section && followedBy(text, section.join("\n"));
    },
  },
};
