// The bundle loads some dependencies only when they are needed, which the libraries' tests cannot show to work.
import { expect, test } from "vitest";
import { idsOf, testCommand } from "#testing/cart.ts";
import { sandbox } from "#testing/sandbox.ts";
import { servePages } from "./loopback.ts";
import { install } from "./run.ts";

test("upstream reads a git server, and tells its four states apart", async () => {
  const project = sandbox({}, { git: true });
  const { json } = install(project);
  const refs = project.git("upload-pack", "--stateless-rpc", "--advertise-refs", ".");
  const host = await servePages({
    "/norm.git/info/refs?service=git-upload-pack": `001e# service=git-upload-pack\n0000${refs}`,
  });
  const exitCode = (commit, path = "norm.git") => {
    project.write({ "map.yaml": JSON.stringify({ metadata: { upstream_standard: { commit } } }) });
    return json(`standard upstream --profile-map map.yaml --remote http://${host}/${path}`).status;
  };
  const head = project.git("rev-parse", "HEAD");
  expect([exitCode(head), exitCode(""), exitCode("f".repeat(40)), exitCode(head, "absent.git")]).toEqual([0, 1, 2, 3]);
});

test.each(["http://json-schema.org/draft-07/schema#", "https://json-schema.org/draft/2020-12/schema"])(
  "a custom profile's schema of %s is applied",
  ($schema) => {
    const project = sandbox({
      "_grimoire/standard/profile-map.yaml": `profiles: [{id: payments, extends: starter, required_artifacts: [threats]}]
artifact_types: {threats: {template: template.yaml, schema: schema.json}}
generation_targets: {project_root: [{source_artifact: threats, path: threats.yaml}]}`,
      "template.yaml": "owner: {{owner}}\n",
      "schema.json": JSON.stringify({ $schema, type: "object", required: ["owner", "assets"] }),
    });
    const { json } = install(project);
    json("standard init --profile payments");
    expect(idsOf(json("standard verify").result)).toEqual(["artifact.schema"]);
    expect(json("standard traceability --profile payments").result.profile).toBe("payments");
  },
);

test("JUnit reports, TOML sources and ignore files outside git are read", () => {
  const report = `echo '<testsuite><testcase name="adds"/></testsuite>' > report.xml`;
  const project = sandbox({
    ...testCommand(report, "tests: {junit: '*.xml'}\n"),
    ".gitignore": "report.xml\n",
    ".codex/config.toml": "[mcp_servers.db]\n",
  });
  const { json } = install(project);
  json("init");
  expect(json("standard gate run-tests").result).toMatchObject({ ok: true, collected: 1 });
  expect(json("mcp list").result.servers).toMatchObject([{ name: "db", host: "codex" }]);
});
