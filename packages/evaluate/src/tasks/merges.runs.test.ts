import { verifyProfile } from "@grimoire/standard";
import fc from "fast-check";
import { expect, test } from "vitest";
import { enrolled } from "#testing/enrolled.ts";
import { addTask } from "./add.ts";
import { editTask } from "./edit.ts";
import { moveTask } from "./move.ts";
import { listTasks } from "./view.ts";

const STATES = ["ready", "in_progress", "blocked", "archived"];
const command = fc.oneof(
  fc.record({ to: fc.constantFrom(...STATES), reason: fc.constant("a reason") }),
  fc.record({ title: fc.constantFrom("One", "Two") }),
  fc.record({ add: fc.constantFrom(["it is fast"], ["it is small"]) }),
);
const commands = fc.array(command, { minLength: 1, maxLength: 3 });
const BRANCHES = ["a", "b", "c"];
const landings = fc.record({
  order: fc.shuffledSubarray(BRANCHES, { minLength: 3 }),
  ways: fc.array(fc.constantFrom("merge", "rebase", "squash"), { minLength: 3, maxLength: 3 }),
});

async function run({ options }, taskId, given) {
  // A move that is impossible is no change, and as good a case as any.
  await ("to" in given ? moveTask : editTask)({ ...options, taskId, ...given }).catch(({ code }) =>
    expect(code).toBe("move_refused"),
  );
}

async function summary({ options }) {
  const { tasks } = await listTasks(options);
  const { checks } = await verifyProfile(options);
  return {
    tasks: tasks.map(({ id, status, title, acceptance }) => [id, status, title, acceptance]).sort(),
    findings: checks.filter(({ id }) => /^(ledger|board)\./.test(id)).map(({ id }) => id),
  };
}

test("different tasks never conflict, however their branches land, and end as each branch left them", async () => {
  await fc.assert(
    fc.asyncProperty(fc.tuple(commands, commands, commands), fc.tuple(landings, landings), async (work, tries) => {
      const project = await enrolled("governed");
      const { git, commit, options } = project;
      const add = (id) => addTask({ ...options, id, title: id, acceptance: ["it works"] });
      for (const name of BRANCHES) await add(`old-${name}`);
      commit();
      const expected = [];
      for (const [at, name] of BRANCHES.entries()) {
        git("checkout", "--quiet", "-b", name, "main");
        await add(`new-${name}`);
        for (const given of work[at]) {
          for (const id of [`old-${name}`, `new-${name}`]) await run(project, id, given);
          commit();
        }
        expected.push(...(await summary(project)).tasks.filter(([id]) => id.endsWith(`-${name}`)));
      }

      for (const [attempt, { order, ways }] of tries.entries()) {
        git("checkout", "--quiet", "-b", `landed-${attempt}`, "main");
        for (const [at, name] of order.entries()) {
          if (ways[at] === "rebase") git("cherry-pick", "--allow-empty", `main..${name}`);
          else git("merge", "--no-edit", ways[at] === "squash" ? "--squash" : "--no-ff", name);
          commit();
        }
        const { tasks, findings } = await summary(project);
        expect([tasks.filter(([id]) => id !== "bootstrap"), findings]).toEqual([expected.toSorted(), []]);
      }
    }),
    { seed: 14, numRuns: 6 },
  );
});

test("the events of one task from two branches give one state in any order of lines, and a finding if they differ", async () => {
  const events = "_grimoire-output/evidence/T-1/events.jsonl";
  const project = await enrolled();
  await addTask({ ...project.options, id: "T-1", title: "Title", acceptance: ["it works"] });
  const shared = project.read(events);
  await fc.assert(
    fc.asyncProperty(commands, commands, fc.infiniteStream(fc.nat()), async (ours, theirs, dice) => {
      const sides = [];
      for (const work of [ours, theirs]) {
        project.write({ [events]: shared });
        for (const given of work) await run(project, "T-1", given);
        sides.push({ lines: project.read(events).trim().split("\n"), ...(await summary(project)) });
      }
      const lines = sides.flatMap((side) => side.lines);
      const shuffled = lines
        .map((line) => [dice.next().value, line])
        .sort(([a], [b]) => a - b)
        .map(([, line]) => line);
      const merged = [];
      for (const order of [lines, shuffled]) {
        project.write({ [events]: `${order.join("\n")}\n` });
        merged.push(await summary(project));
      }
      expect(merged[1]).toEqual(merged[0]);
      // Without a finding, one side only went further along the other's way.
      const [longer] = sides.toSorted((a, b) => b.lines.length - a.lines.length);
      if (!merged[0].findings.includes("ledger.events_contradict")) expect(merged[0].tasks).toEqual(longer.tasks);
    }),
    { seed: 14, numRuns: 25 },
  );
});
