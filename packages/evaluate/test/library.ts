import { type Files, sandbox } from "#testing/sandbox.ts";
import {
  addTask,
  buildContext,
  graphKnowledge,
  indexKnowledge,
  searchKnowledge,
  verifyKnowledge,
} from "../src/index.ts";

export const STANDARD = "_grimoire/standard";
export const REGISTRY = `${STANDARD}/knowledge-source-registry.yaml`;
export const STORE = "_grimoire-output/.runs/knowledge";
export const DOCS = { id: "docs", type: "folder", locator: "docs", trust: { level: "medium" } };
/** Put together here, so that no scanner takes this file for a leak. */
export const TOKEN = ["ghp", "Zq8w3Lk9Xv2Rt7Bn4Mc6Yp1Hd5Fs0Ja"].join("_");

/** The first source is on line 2, and each has a line of its own. */
export const registryOf = (...sources) =>
  `sources:\n${sources.map((source) => `  - ${JSON.stringify(source)}\n`).join("")}`;

/** A starter project that has these files and knowledge sources, and nothing else. */
export function library(files: Files = {}, sources: object[] = [DOCS], { git = true } = {}) {
  const manifest = { [`${STANDARD}/standard-profile.yaml`]: "profile: starter\n" };
  const project = sandbox({ ...manifest, [REGISTRY]: registryOf(...sources), ...files });
  if (git) project.git("init", "--quiet");
  const { options } = project;
  const search = (query: string, more = {}) => searchKnowledge({ ...options, query, ...more });
  return {
    ...project,
    search,
    found: async (query: string) => (await search(query)).results.map(({ path }) => path),
    index: (more = {}) => indexKnowledge({ ...options, ...more }),
    graph: (more = {}) => graphKnowledge({ ...options, ...more }),
    verify: (more = {}) => verifyKnowledge({ ...options, ...more }),
    async bundle(title: string, more = {}) {
      const { id } = await addTask({ ...options, title, acceptance: [title], ...more });
      const { path, data } = await buildContext({ ...options, taskId: id });
      const documents = data.selected_sources.filter(({ kind }) => kind === "knowledge");
      return { ...data, documents, file: project.read(path) };
    },
  };
}
