// The main job through the libraries. Run it in a copy of ../cart that is a git repository: it enrols and edits it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { acceptTask, addTask, assertClaim, checkGate, enrolProject, proveCriterion } from "@grimoire/evaluate";
import { discoverMcpServers } from "@grimoire/mediation";
import { type VerifyReport, verifyProfile } from "@grimoire/standard";
import { fetchUntrusted } from "@grimoire/untrusted";

const root = process.cwd();
const task = { root, taskId: "T-1" };

await enrolProject({ root, profile: "governed", providers: ["anthropic"] });
await addTask({ root, id: "T-1", title: "Totals ignore discounts", acceptance: ["the cart test passes"], start: true });
assert.equal((await checkGate({ ...task, strict: true })).ok, false);

writeFileSync("src/cart.js", readFileSync("src/cart.js", "utf8").replace("return sum;", "return sum - cart.discount;"));
assert.equal((await checkGate({ ...task, strict: true })).ok, true);
await proveCriterion({ ...task, criterion: "AC-001", test: "applies the discount" });
await assertClaim({ ...task, claim: "Discounts are in cents", proof: "src/cart.js:1" });

const report: VerifyReport = await verifyProfile(task);
assert.equal(report.error_count, 0);
assert.equal((await acceptTask({ ...task, by: "test-user" })).ok, true);

writeFileSync(".mcp.json", '{ "mcpServers": { "search": { "command": "search-server" } } }');
const { servers } = await discoverMcpServers({ root });
assert.equal(servers[0]?.name, "search");

const site = createServer((_, response) => response.setHeader("content-type", "text/html").end("<h1>Prices</h1>"));
await once(site.listen(0, "127.0.0.1"), "listening");
const { port } = site.address() as AddressInfo;
const page = await fetchUntrusted(`http://127.0.0.1:${port}/`, { allowHosts: ["127.0.0.1"] });
site.close();
assert.match(page.render(), /# Prices/);

console.log("T-1 is accepted.");
