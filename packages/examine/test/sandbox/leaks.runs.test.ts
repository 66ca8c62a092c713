import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { relative } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { KINDS } from "#testing/kinds.ts";
import { RUNNERS, repository } from "./change.ts";

const serving = (answer) => `const server = require("node:http").createServer((_, it) => it.end("${answer}"));
server.listen(process.argv[2], "127.0.0.1", () => console.log(String(server.address().port)));`;

test.each(KINDS)("under the %s, a dev server that Playwright reuses does not stand for the old code", async (kind) => {
  const project = repository(kind, { ".gitignore": "node_modules\ntest-results", "src/server.js": serving("old") });
  project.write({ "src/server.js": serving("new") });
  const server = spawn("node", ["src/server.js", "0"], { cwd: project.root });
  onTestFinished(() => void server.kill());
  const port = `${await once(server.stdout, "data")}`.trim();
  const webServer = {
    command: `node src/server.js ${port}`,
    url: `http://127.0.0.1:${port}`,
    reuseExistingServer: true,
  };
  project.write({ "playwright.config.js": `module.exports = ${JSON.stringify({ webServer })};` });
  project.git("add", "playwright.config.js");
  project.git("commit", "--quiet", "--message", "settings");
  project.write({
    "test/home.spec.js": `const { test, expect } = require("${RUNNERS}/@playwright/test");
      test("answers", async ({ request }) => expect(await (await request.get("${webServer.url}")).text()).toBe("new"));`,
  });
  expect((await project.examined(`node ${RUNNERS}/@playwright/test/cli.js test`)).grades).toMatchObject([
    kind === "overlay"
      ? { grade: "failed_before" }
      : { grade: "not_examined", cause: expect.stringContaining(`port ${port}`) },
  ]);
});

// `.ci/sandbox` installs pytest.
test.runIf(process.env.GRIMOIRE_KINDS).each(KINDS)(
  "under the %s, an editable install outside a virtual environment does not stand for the old code",
  async (kind) => {
    const project = repository(kind, { ".gitignore": "__pycache__\n.pytest_cache", "src/shop.py": "SIGN = 1\n" });
    const site = execSync("/usr/bin/python3 -m site --user-site", { env: project.env, encoding: "utf8" }).trim();
    project.write({
      [relative(project.root, `${site}/__editable__.shop.pth`)]: `${project.root}/src\n`,
      "src/shop.py": "SIGN = -1\n",
      "tests/test_shop.py": `import os, subprocess, sys
def test_child():
    own = {name: os.environ.get(name, "") for name in ["HOME", "PYTHONUSERBASE"]}
    subprocess.check_call([sys.executable, "-B", "-c", "import shop; assert shop.SIGN == -1"], env=own)
`,
    });
    expect((await project.examined("/usr/bin/python3 -m pytest")).grades).toMatchObject([
      kind === "overlay"
        ? { grade: "failed_before" }
        : { grade: "not_examined", cause: expect.stringContaining("editable") },
    ]);
  },
);
