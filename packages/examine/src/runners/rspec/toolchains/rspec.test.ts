import { expect, test } from "vitest";
import { KINDS, useKind } from "#testing/kinds.ts";
import { failureOf, kinds, outcomes } from "#testing/runs.ts";
import { sandbox } from "#testing/sandbox.ts";
import { examine } from "../../../examine.ts";
import { launchesFor } from "../../select.ts";
import { runSuite } from "../../suite.ts";

function project(files) {
  const box = sandbox(files, { git: true });
  const run = (command, more) => runSuite({ root: box.root, env: box.env, command, timeoutMs: 150_000, ...more });
  return { ...box, run };
}

const CART = `RSpec.describe "cart" do
  subject { 400 }
  it("adds \\"é\\"") {}
  it { is_expected.to eq 400 }
  it("is known") { pending; raise }
  xit("ships") {}
  context "with a code" do
    it("discounts") { expect(100).to eq 90 }
    it("discounts") {}
  end
end
`;

test.each([
  "rspec | tail -20",
  "SPEC_OPTS='--order rand:3' rspec spec || true",
  "bundle install --local --quiet && bundle exec rspec --format json; true",
])("names its tests under %s", async (command) => {
  const run = await project({ Gemfile: 'gem "rspec"\n', "spec/cart_spec.rb": CART }).run(command);
  expect(outcomes(run)).toEqual([
    'passed spec/cart_spec.rb > cart > adds "é"',
    "skipped spec/cart_spec.rb > cart > is known",
    "passed spec/cart_spec.rb > cart > it { is_expected.to eq 400 }",
    "skipped spec/cart_spec.rb > cart > ships",
    "failed spec/cart_spec.rb > cart > with a code > discounts",
    "passed spec/cart_spec.rb > cart > with a code > discounts (2)",
  ]);
  expect(run).toMatchObject({ exitCode: 0, runners: ["rspec"], failures: [] });
  expect(run.outputTail).toContain("6 examples, 1 failure");
});

test("gives each failure's kind, and an exit in a test cuts the report short", async () => {
  const run = await project({
    "spec/a_spec.rb": `RSpec.describe "a" do
      it("wrong") { expect(1).to eq 2 }
      it("absent") { Tax.rate }
      context("b") { before { raise "no database" }; it("unready") {} }
      context("c") { it("leaves") { exit 0 } }
    end`,
  }).run("rspec");
  expect(kinds(run)).toEqual({ wrong: "assertion", absent: "missing", unready: "setup", leaves: "crash" });
  expect(failureOf(run)).toBe("rspec: stopped before the end of its report");
});

test("a file that does not load is a failure, and a dry run passes nothing", async () => {
  const broken = await project({ "spec/a_spec.rb": 'require "nowhere"' }).run("rspec || true");
  expect(broken.failures).toEqual([
    { runner: "rspec", file: "spec/a_spec.rb", message: expect.stringContaining("LoadError") },
  ]);
  const dry = await project({ "spec/a_spec.rb": 'RSpec.describe("a") { it("b") { raise } }' }).run("rspec --dry-run");
  expect(outcomes(dry)).toEqual(["skipped spec/a_spec.rb > a > b"]);
});

test("an RSpec that a test starts is not counted", async () => {
  const run = await project({
    "inner.rb": 'RSpec.describe("inner") { it("fails") { raise } }',
    "spec/a_spec.rb": 'RSpec.describe("a") { it("b") { expect(`rspec inner.rb`).to include "1 failure" } }',
  }).run("rspec");
  expect([outcomes(run), run.failures]).toEqual([["passed spec/a_spec.rb > a > b"], []]);
});

test("a project that declares a JUnit report keeps the names of that report", async () => {
  const xml = '<testsuite><testcase classname="spec.a_spec" name="a b"/></testsuite>';
  const { run } = project({ xml, "spec/a_spec.rb": 'RSpec.describe("a") { it("b") {} }' });
  expect(outcomes(await run("rspec && cp xml r.xml", { junit: "r.xml" }))).toEqual(["passed spec.a_spec > a b"]);
});

test("is started again for one file, with the options that it had", async () => {
  const spec = 'RSpec.describe("a") { it("quick") {}; it("slow", :slow) {} }';
  const { root, run } = project({ "spec/a_spec.rb": spec, "spec/b_spec.rb": spec });
  const { launches: seen } = await run("rspec -I spec --tag ~slow spec");
  const launches = launchesFor(seen, { files: ["spec/b_spec.rb"] }, { root, view: String });
  expect(outcomes(await run("false", { launches }))).toEqual(["passed spec/b_spec.rb > a > quick"]);
});

test.each(KINDS)(
  "in the %s, a fix, a new module, a stub, a rewritten and a dropped test are told apart",
  async (kind) => {
    const source = (sign) => `def total(prices, off)\n  prices.sum ${sign} off\nend\n`;
    const spec = (name, ...tests) => `require "${name}"\nRSpec.describe "${name}" do\n${tests.join("\n")}\nend\n`;
    const check = (title, value, matcher) => `  it "${title}" do\n    expect(${value}).to ${matcher}\n  end`;
    const fee = (sum) => check("adds a fee", "total([1], 1)", `eq ${sum}`);
    const box = project({
      Gemfile: 'gem "rspec"\n',
      ".gitignore": "Gemfile.lock\n",
      "lib/shop.rb": source("+"),
      "spec/shop_spec.rb": spec("shop", fee(2), check("lives", "Time.at(0).utc.year", "be > 1969")),
    });
    useKind(box, kind);
    box.write({
      "lib/shop.rb": source("-"),
      "lib/tax.rb": "def tax(amount) = amount / 5\n",
      "spec/shop_spec.rb": spec("shop", fee(0), check("takes off", "total([60, 40], 10)", "eq 90")),
      "spec/tax_spec.rb": spec("tax", check("taxes", "tax(10)", "eq 2"), check("exists", "method(:tax)", "be_truthy")),
    });
    const { run, grades, old_tests, sandbox } = await examine({ root: box.root, env: box.env });
    expect([run.command, run.cause, sandbox]).toEqual(["bundle exec rspec", undefined, kind]);
    expect(
      [
        ...grades.map(({ test, grade }) => [test, grade]),
        ...old_tests.map(({ name, status }) => [name, status]),
      ].sort(),
    ).toEqual([
      ["spec/shop_spec.rb > shop > adds a fee", "rewritten"],
      ["spec/shop_spec.rb > shop > lives", "dropped"],
      ["spec/shop_spec.rb > shop > takes off", "failed_before"],
      ["spec/tax_spec.rb > tax > exists", "hollow"],
      ["spec/tax_spec.rb > tax > taxes", "needs_the_change"],
    ]);
  },
);
