import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { toolchain } from "./toolchain.ts";

test.each([
  ["<settings/>", (home) => join(home, ".m2/repository")],
  ["<!--\n<localRepository>/a/sample</localRepository>\n-->", (home) => join(home, ".m2/repository")],
  ["<localRepository>\n  /data/maven\n</localRepository>", () => "/data/maven"],
  [`<localRepository>\${user.home}/jars</localRepository>`, (home) => `${home}/jars`],
])("a copy uses the downloads that Maven's settings name: %j", (settings, folderIn) => {
  const { root: home } = sandbox({ ".m2/settings.xml": settings });
  expect(toolchain.variablesOfCopy({ env: {}, home }).MAVEN_OPTS.split(" ")).toContain(
    `-Dmaven.repo.local=${folderIn(home)}`,
  );
});
