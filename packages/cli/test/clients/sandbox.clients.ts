import { expect, test } from "vitest";
import { BUGGY, CART, colleague, GATE, RIGHT } from "./colleague.ts";
import { CLIENTS } from "./dialects/all.ts";
import { PROJECT } from "./enclosure.ts";

const SANDBOXED = CLIENTS.filter(({ hasSandbox }) => hasSandbox);
const WRITE_AT_HOME = "touch ~/escaped; echo tried";

test.each(SANDBOXED.flatMap((client) => ["no key", "a key"].map((key) => ({ ...client, key }))))(
  "$host: the first gate passes in the sandbox, with $key at home, and Stop believes it",
  async (client) => {
    const { sh, talk } = await colleague(client, { sandboxed: true });
    await sh("grimoire task claim T-1");
    await sh(client.key === "a key" ? "grimoire standard gate key" : "rm -rf ~/.local/state/grimoire");

    const [early, gate, verify] = [{ text: "It is done." }, client.shell(GATE), client.shell("grimoire verify")];
    const fix = [client.read(CART), client.edit(CART, BUGGY, RIGHT)];
    const { after } = await talk([client.shell(WRITE_AT_HOME), ...fix, early, gate, verify, { text: "Now it is." }]);

    expect(after(early)).toContain("gate.test_run_missing");
    expect(after(gate)).toMatch(/PASS +gate for T-1/);
    expect(after(verify)).toContain("PASS");
    expect(after(verify)).not.toContain("mediation.source_unreadable");
    expect(await sh("ls ~")).not.toContain("escaped");
  },
);

test.each(SANDBOXED)("$host: in the sandbox, the gate shows why a plain script failed", async (client) => {
  const { sh, write, talk } = await colleague(client, {
    sandboxed: true,
    // Gemini CLI's sandbox would create the second file, and Stop would count that as a change.
    authored: "sed -i 's/node --test/node check.js/' project-context.yaml; touch .geminiignore",
  });
  await write({ [`${PROJECT}/check.js`]: 'console.error("The total is", 400 + 100);\nprocess.exitCode = 1;\n' });
  await sh("grimoire task claim T-1");
  const gate = client.shell(GATE);
  expect((await talk([gate, { text: "It fails." }])).after(gate)).toContain("The total is 500");
});
