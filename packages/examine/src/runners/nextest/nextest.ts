import { cargoTest, cargoWords } from "../cargo-test/cargo-test.ts";
import { byTargets } from "../cargo-test/targets.ts";
import type { Runner } from "../runner.ts";

const { files, shims, signs, declaration } = cargoTest;

export const nextest: Runner = {
  name: "nextest",
  isStartedBy: (step) => cargoWords(step).slice(0, 2).join(" ") === "nextest run",
  files,
  settings: /(?:^|\/)nextest\.toml$/,
  shims,
  select: (launch, selection) => byTargets(launch, selection, { withDocs: false }),
  readCase: ({ attributes: { classname = "", name = "" } }) => ({ titles: [classname, name] }),
  signs,
  declaration: (id) => declaration({ ...id, titles: id.titles.slice(-1) }),
};
