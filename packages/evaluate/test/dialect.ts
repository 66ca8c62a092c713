import { examineChange } from "@grimoire/evaluate";
import { runSuite } from "@grimoire/examine/internal";
import { expect, test } from "vitest";
import { outcomes } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { installRunners, RIGHT, SHOP, WRONG } from "#testing/shop.ts";

/** What must hold for every JavaScript runner. */
export function testDialect({ runner, command, head, test: declare, failing, isUnplaced, isTerse }) {
  const suite = (...lines) => [head, 'import assert from "node:assert";', ...lines, ""].join("\n");
  const nameOf = (file, title) => (isUnplaced ? title : `test/${file}.test.js > ${title}`);
  function project(files, script = command) {
    const manifest = JSON.stringify({ type: "module", scripts: { test: script } });
    const made = sandbox(
      { "package.json": manifest, ".gitignore": "node_modules\ntest-results\n", ...files },
      { git: true },
    );
    installRunners(made);
    Object.assign(made.env, { DO_NOT_TRACK: "1", DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" });
    return { ...made, run: (line) => runSuite({ root: made.root, env: made.env, command: line, timeoutMs: 150_000 }) };
  }

  test("names its tests behind a shell script, a package script and a pipe", async () => {
    const tests = [
      declare("adds", ""),
      declare("discounts", 'throw new Error("expected 90")'),
      declare("ships", "", ".skip"),
      failing ? declare("known", 'throw new Error("still")', failing) : "",
    ];
    const files = { "ci.sh": "npm test\n", "test/cart.test.js": suite(...tests) };
    const result = await project(files, `${command} 2>&1 | tail -5`).run("sh ci.sh");

    expect(result).toMatchObject({ exitCode: 0, runners: [runner], leftRunning: false });
    expect(result.failures).toEqual([]);
    expect(outcomes(result).filter((line) => !line.startsWith("skipped"))).toEqual([
      `passed ${nameOf("cart", "adds")}`,
      `failed ${nameOf("cart", "discounts")}`,
    ]);
    if (!isTerse) expect(result.tests.find(({ outcome }) => outcome.message).outcome.message).toContain("expected 90");
  });

  test("a file that does not load is a failure, behind || true", async () => {
    const files = { "test/a.test.js": suite(declare("adds", "")), "test/b.test.js": 'throw new Error("no database");' };
    const { test_run } = await examineChange(project(files, `${command} || true`).options);
    expect(test_run.ok).toBe(false);
  });

  test("the examination tells a fix, a new module, a stub, a rewritten and a dropped test apart", async () => {
    const shop = 'import { total } from "../src/shop.js";';
    const sums = declare("sums", "assert.equal(total([1, 2], 0), 3)");
    const fee = (sum) => declare("adds a fee", `assert.equal(total([1], 1), ${sum})`);
    const { write, remove, options } = project({
      [SHOP]: WRONG,
      "test/shop.test.js": suite(shop, sums, fee(2)),
      "test/old.test.js": suite(declare("lives", 'assert.ok(new Date(0).toISOString().startsWith("1970"))')),
    });
    remove("test/old.test.js");
    write({
      [SHOP]: RIGHT,
      "src/tax.js": "export const tax = (amount) => {\n  return amount / 5;\n};\n",
      "test/shop.test.js": suite(shop, sums, fee(0), declare("takes off", "assert.equal(total([60, 40], 10), 90)")),
      "test/tax.test.js": suite(
        'import { tax } from "../src/tax.js";',
        declare("taxes", "assert.equal(tax(10), 2)"),
        declare("exists", 'assert.equal(typeof tax, "function")'),
      ),
    });
    const { new_tests, old_tests, cause, test_run } = await examineChange(options);
    expect([test_run.cause, cause]).toEqual([undefined, undefined]);
    expect(
      Object.fromEntries([...new_tests, ...old_tests].map(({ name, grade, status }) => [name, grade ?? status])),
    ).toEqual({
      [nameOf("shop", "takes off")]: isTerse ? "needs_the_change" : "failed_before",
      [nameOf("tax", "taxes")]: "needs_the_change",
      [nameOf("tax", "exists")]: "hollow",
      [nameOf("shop", "adds a fee")]: "rewritten",
      [nameOf("old", "lives")]: "dropped",
    });
  });
}
