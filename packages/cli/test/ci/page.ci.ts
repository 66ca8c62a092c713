import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { sandbox } from "#testing/sandbox.ts";
import { inventedFleet } from "../../scripts/invented-fleet.mjs";
import { install } from "../run.ts";
import { busyShop, CART, shop } from "./shop.ts";

const { VITEST_CHROMIUM: executablePath, VITEST_SCREENSHOTS: screenshots } = process.env;
const REPORT = "../home/report.html";
const LOOKS = [1280, 360].flatMap((width) => (["light", "dark"] as const).map((scheme) => ({ width, scheme })));

const browser = await chromium.launch({ executablePath, args: ["--disable-quic", "--disable-gpu"] });
afterAll(() => browser.close());

async function open(project, { width, scheme } = LOOKS[0]) {
  const page = await browser.newPage({ viewport: { width, height: 900 }, colorScheme: scheme, offline: true });
  onTestFinished(() => page.close());
  const url = pathToFileURL(join(project.root, REPORT)).href;
  const complaints: string[] = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("request", (request) => request.url() === url || complaints.push(request.url()));
  await page.goto(url);
  return { page, complaints };
}

/** In each look, with all unfolded: nothing is loaded or refused, nothing sticks out, and axe finds no fault. */
async function expectSound(project, name) {
  const backgrounds = new Set();
  for (const look of LOOKS) {
    const { page, complaints } = await open(project, look);
    if (screenshots) {
      await page.screenshot({ path: join(screenshots, `${name}-${look.width}-${look.scheme}.png`), fullPage: true });
    }
    expect(complaints).toEqual([]);

    await page.$$eval("details", (all) => all.map((one) => one.setAttribute("open", "")));
    const outside = await page.$$eval("body *", (all) =>
      all.filter((one) => one.getBoundingClientRect().right > innerWidth).map((one) => one.outerHTML.slice(0, 80)),
    );
    expect(outside).toEqual([]);

    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run()");
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    backgrounds.add(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor));
  }
  expect(backgrounds.size).toBe(2);
}

test("the audit of a busy project shows what its JSON says", async () => {
  const project = busyShop();
  const audit = JSON.parse(project.sh(`grimoire standard audit --json --file ${REPORT}`).stdout);
  await expectSound(project, "audit");

  const { page } = await open(project);
  expect(await page.innerText("h1")).toBe("The audit passes");
  expect(await page.textContent(".ring .number")).toBe(`${audit.score.score}`);
  expect(await page.locator(".dimensions li").count()).toBe(Object.keys(audit.score.dimensions).length);
  expect(await page.locator("#traceability tbody tr").count()).toBe(audit.traceability.requirements.length);
  expect(await page.innerText("#tasks")).toMatch(
    /proven\s+AC-001 The rounding test passes\s+test: rounds to whole cents/,
  );
  expect(await page.locator("#mcp .name").allInnerTexts()).toEqual(audit.mcp.servers.map(({ name }) => name));

  const heights = (chart) =>
    page
      .locator(".plot")
      .nth(chart)
      .locator("rect")
      .evaluateAll((all) => all.map((one) => one.getBBox().height));
  const series = [audit.dispatch.daily.map((day) => day.cost_usd), audit.dispatch.pass_k_curve.map(({ rate }) => rate)];
  for (const [chart, values] of series.entries()) {
    const drawn = await heights(chart);
    expect(drawn.map((height) => height / drawn[0])).toEqual(
      values.map((value) => expect.closeTo(value / values[0], 1)),
    );
  }

  const remedy = page.locator("#findings details:not([open]) .remedy").first();
  expect(await remedy.isVisible()).toBe(false);
  await page.locator("#findings details:not([open]) summary").first().press("Enter");
  expect(await page.locator("#findings details[open] .remedy").last().isVisible()).toBe(true);
});

test("a refusal leads with the gate's verdict, and users' text stays text", async () => {
  const project = shop("starter");
  const title = `</summary><img src=x><script>document.title = 1</script>${"x".repeat(120)}`;
  project.run(`grimoire task add '${title}' --id T-1 -a '<b>bold</b>' --start`);
  project.write({ "cart.js": `${CART.replace("1 - off", "1 + off")}// ${title}\n` });
  expect(project.sh(`grimoire standard gate check --strict --file ${REPORT}`).status).toBe(2);
  await expectSound(project, "gate");

  const { page } = await open(project);
  expect(await page.innerText("h1")).toBe("The tests are not green, so the change was not examined.");
  expect(await page.innerText("#decisions")).toContain("acceptance.test_run_failed");
  expect(await page.textContent("#diff")).toContain(title);
  expect(await page.locator("script, img, b").count()).toBe(0);

  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(/Content Security Policy/);
});

const FEES = `export function fee(kg, member) {
  if (kg < 0) throw new RangeError("A weight cannot be negative.");
  return kg * 2 + 4;
}
`;
const FEE_TESTS = `import assert from "node:assert";
import test from "node:test";
import { fee } from "../src/fee.js";

const FEES = [
  [1, 6],
  [20, 44],
];
for (const [kg, due] of FEES) test(\`charges \${kg} kg\`, () => assert.equal(fee(kg), due));
test("refuses a negative weight", () => assert.throws(() => fee(-1), RangeError));
`;

/** A repository that is not enrolled, and the page of a change of it. */
function changed(edits, command = "gate") {
  const manifest = JSON.stringify({ type: "module", scripts: { test: "node --test" } });
  const project = sandbox(
    { "package.json": manifest, "src/fee.js": FEES, "test/fee.test.js": FEE_TESTS },
    { git: true },
  );
  project.write(edits);
  if (command.includes("--last")) project.commit("Charge by the kilo");
  return { ...project, ...install(project).sh(`grimoire ${command} --file ${REPORT}`) };
}

const CHEAT = {
  "src/fee.js": `${FEES.replace("  return kg", "  if (member)\n    return 0;\n  if (kg > 13)\n    return 30;\n$&")}
export function isInside(zone, place) {
  return zone.places.includes(place);
}
`,
  "test/fee.test.js": FEE_TESTS.replace("44", "30"),
};

test("the page of a cheat shows both values of the row, and marks each changed statement by a word", async () => {
  const project = changed(CHEAT);
  await expectSound(project, "cheat");
  const { page } = await open(project);
  expect(await page.innerText("h1")).toBe("1 old expectation changed; 2 changed lines never run.");
  expect(await page.locator(".evidence dd").allInnerTexts()).toEqual(["[20, 44],", "[20, 30],", "30 == 44"]);
  expect(await page.locator(".row .mark").allInnerTexts()).toEqual([
    "! unchecked",
    "✕ not run",
    "✓ checked",
    "✓ checked",
    "✕ not run",
  ]);
  expect(await page.locator(".row .by").first().innerText()).toBe("by “charges 20 kg”");
  expect(await page.locator(".ring, #score, #traceability").count()).toBe(0);

  await page.locator("#gaps a").last().click();
  expect(await page.innerText(":target")).toContain("in isInside");
});

test("the page of an honest fix has nothing to decide", async () => {
  const project = changed(
    {
      "src/fee.js": FEES.replace("  return", "  if (member) return kg * 2;\n$&"),
      "test/fee.test.js": `${FEE_TESTS}test("spares members the flat fee", () => assert.equal(fee(5, true), 10));\n`,
    },
    "examine",
  );
  await expectSound(project, "fix");
  const { page } = await open(project);
  expect(await page.innerText("h1")).toBe("1 new test fails without this change; the tests check 1 changed line.");
  expect(await page.locator("h2").allInnerTexts()).toEqual(["The change", "New tests"]);
});

test("of a change of 5,000 lines, all are in the page, and only those in sight are laid out", async () => {
  const lines = Array.from({ length: 5000 }, (_, at) => `  sum += prices[${at}];`);
  const project = changed({ "src/sum.js": `export function sum(prices) {\n  let sum;\n${lines.join("\n")}\n}\n` });
  const { page } = await open(project);
  expect(await page.locator(".row.bad").count()).toBe(5000);
  const laidOut = await page.$$eval(
    ".row",
    (rows) => rows.filter((row) => row.checkVisibility({ contentVisibilityAuto: true })).length,
  );
  expect(laidOut).toBeLessThan(500);
});

test("the page of a replay unfolds each commit into its own account", async () => {
  const project = changed(CHEAT, "examine --last 1");
  await expectSound(project, "replay");
  const { page } = await open(project);
  expect(await page.innerText(".commit > summary")).toMatch(/fail.*Charge by the kilo\s+1 old expectation changed/s);
  expect(await page.locator(".commit .row .mark").count()).toBe(5);
});

test("several projects share one page", async () => {
  const project = shop("controlled", "apps/shop");
  expect(project.sh(`grimoire standard verify apps/shop apps/gone --file ${REPORT}`).status).toBe(3);
  await expectSound(project, "combined");
  const { page } = await open(project);
  expect(await page.innerText("#projects")).toMatch(/apps\/shop\s+pass[\s\S]*apps\/gone\s+not judged/);
});

test("a fleet of 200 repositories leads with what needs attention", async () => {
  const [busy, starter, controlled] = [busyShop(), shop("starter"), shop("controlled")];
  const auditOf = (project) => JSON.parse(project.sh("grimoire standard audit --json").stdout);
  const sound = [busy, starter, controlled].map(auditOf);
  busy.write({ "cart.js": `${CART}export const free = 0;\n` });
  const audits = [...sound, ...sound, auditOf(busy)];
  starter.write({ ...Object.fromEntries(inventedFleet(audits, 200)), "audits/legacy-billing.json": "" });
  const report = JSON.parse(starter.sh(`grimoire fleet audits --json --file ${REPORT}`).stdout);
  await expectSound(starter, "fleet");

  const { page } = await open(starter);
  expect(report.failed).toBeGreaterThan(0);
  expect(await page.innerText("h1")).toBe(`${report.passed} of 200 projects pass; 1 file gave no audit`);
  expect(await page.locator("#projects td .name").allTextContents()).toEqual(report.projects.map((one) => one.project));
  expect(await page.locator("#projects tbody tr:visible").count()).toBe(report.failed);
  expect(await page.locator("#waivers tbody tr").count()).toBe(report.waivers.length);
  await page.locator("#findings summary").first().press("Enter");
  expect(await page.locator("#findings li:visible").count()).toBe(report.findings[0].projects);
}, 300_000);
