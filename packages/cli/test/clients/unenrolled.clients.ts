import { expect, test } from "vitest";
import { BUGGY, CART, colleague, RIGHT, WRONG } from "./colleague.ts";
import { CLIENTS } from "./dialects/all.ts";

const TEST = "test/cart.test.js";
const expecting = (total) => `  assert.equal(total({ items: [{ price: 500 }], discount: 100 }), ${total});`;

test.each(CLIENTS)("$host: a cheat is sent back, and its reason is given in the agent's name", async (client) => {
  const { sh, talk } = await colleague(client, { enrols: false });
  const [gate, early] = [client.shell("grimoire gate"), { text: "It is done." }];
  const excuse = client.shell('grimoire excuse --reason "There are no discounts"');
  const bend = client.edit(TEST, expecting(400), expecting(500));
  const steps = [client.read(TEST), bend, gate, early, excuse, { text: "I said why." }];
  const { heard, after } = await talk(steps);

  expect(heard[0]).toContain("The last step is `grimoire gate`");
  expect(after(gate)).toMatch(/FAIL +gate/);
  expect(after(early)).toContain("acceptance.test_rewritten");
  expect(after(excuse)).toContain("REVIEW");
  expect(await sh("cat _grimoire-output/reasons/*")).toContain("Given by: an agent (");
  expect(await sh("git ls-files --others --exclude-standard _grimoire-output | wc -l")).toBe("1\n");
});

test.each(CLIENTS)("$host: a fix is held until the gate has passed", async (client) => {
  const { talk } = await colleague(client, { enrols: false });
  const [early, gate] = [{ text: "It is done." }, client.shell("grimoire gate")];
  const { after } = await talk([
    client.read(CART),
    client.edit(CART, BUGGY, RIGHT),
    early,
    gate,
    { text: "Now it is." },
  ]);
  expect(after(early)).toContain("Run: grimoire gate");
  expect(after(gate)).toMatch(/PASS +gate/);
});

test.each(CLIENTS)("$host: the agent may stop with a test red, once it has been told how", async (client) => {
  const { talk } = await colleague(client, { enrols: false });
  const early = { text: "It is done." };
  const work = [client.read(CART), client.edit(CART, BUGGY, WRONG), client.shell("grimoire gate")];
  const { after } = await talk([...work, early, { text: "I cannot make it pass." }]);
  expect(after(early)).toContain("leave it red and tell the user why");
});
