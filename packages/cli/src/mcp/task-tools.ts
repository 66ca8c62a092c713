import {
  addTask,
  assertClaim,
  buildContext,
  claimTask,
  listTasks,
  moveTask,
  proveCriterion,
  showTask,
} from "@grimoire/evaluate";
import { GrimoireError } from "@grimoire/standard";
import { z } from "zod";
import { inputOf, optionalText, READS, TASK_ID, tool, WRITES } from "./tool.ts";

const ACTOR = optionalText("Who acts. Default: GRIMOIRE_ACTOR, else mcp-agent.").transform(
  (actor) => actor ?? (process.env.GRIMOIRE_ACTOR?.trim() || "mcp-agent"),
);
const CHANGES_A_TASK = { ...WRITES, destructiveHint: true };

/** A move that is impossible is an answer, like one that the gate refuses. */
const asAnswer = (task_id: string) => (error: unknown) => {
  if (!(error instanceof GrimoireError) || error.code !== "move_refused") throw error;
  const refusals = [{ evidence: error.code, reason: error.message, remedy: error.remedy }];
  return { ok: false, task_id, blocked: true, refusals };
};

export const TASK_TOOLS = [
  tool({
    name: "task_add",
    description: "Add a task, with the criteria that say when it is done.",
    hints: WRITES,
    input: inputOf({
      title: z.string(),
      acceptance: z.array(z.string()).min(1).describe('Criteria that can be checked, such as "the cart test passes".'),
      id: optionalText("Default: a slug and a random suffix."),
      description: optionalText("What is wanted, and why."),
      owner: optionalText("Default: the actor."),
      expected_evidence: z.array(z.string()).optional(),
      ready: z.boolean().optional().describe("Move it to ready."),
      start: z.boolean().optional().describe("Claim it at once."),
      actor: ACTOR,
    }),
    run: ({ project_path: _, expected_evidence, ...task }, { root }) =>
      addTask({ ...task, root, expectedEvidence: expected_evidence }),
  }),
  tool({
    name: "task_list_ready",
    description: "List the tasks that are ready to be claimed.",
    hints: READS,
    input: inputOf({}),
    run: (_, { root }) => listTasks({ root, status: "ready" }),
  }),
  tool({
    name: "task_show",
    description: "Show a task, each criterion with its proof, and the evidence that each move requires.",
    hints: READS,
    input: inputOf({ task_id: TASK_ID }),
    run: ({ task_id }, { root }) => showTask({ root, taskId: task_id }),
  }),
  tool({
    name: "task_claim",
    description: "Take a task: create its evidence files and move it to in_progress.",
    hints: CHANGES_A_TASK,
    input: inputOf({ task_id: z.string(), actor: ACTOR }),
    run: ({ task_id, actor }, { root, signal }) =>
      claimTask({ root, taskId: task_id, actor, signal }).catch(asAnswer(task_id)),
  }),
  tool({
    name: "task_update",
    description:
      "move: to the state `to`, through the gate, which may run the tests. block: with a `reason`. " +
      "close: to accepted, once a person has recorded the decision. " +
      "prove: a `criterion`, by a `test` that fails without the change, a `check`, or a `proof`. assert: a `claim`, with its `proof`.",
    hints: CHANGES_A_TASK,
    input: inputOf({
      task_id: z.string(),
      action: z.enum(["move", "block", "close", "prove", "assert"]),
      to: optionalText("ready, in_progress, review, accepted, released or archived."),
      reason: optionalText("Why it moves or is blocked, or why a hollow test proves it."),
      criterion: optionalText("Such as AC-001."),
      test: optionalText("Part of a test's name."),
      check: optionalText("The name of one of the project's checks."),
      proof: optionalText("A path or path:line in the project."),
      preserves: z.boolean().optional().describe("The test is meant to pass without the change too, as in a refactor."),
      claim: optionalText("What is asserted."),
      actor: ACTOR,
    }),
    run(
      { task_id: taskId, action, to, reason, criterion, test, check, proof, preserves, claim, actor },
      { root, signal },
    ) {
      const needed = (name: string, value: string | undefined): string => {
        if (value !== undefined) return value;
        throw new GrimoireError("usage", `The action ${action} needs \`${name}\`.`, "Call again with it.");
      };
      if (action === "prove")
        return proveCriterion({
          root,
          taskId,
          criterion: needed("criterion", criterion),
          test,
          check,
          proof,
          preserves,
          reason,
        });
      if (action === "assert")
        return assertClaim({ root, taskId, claim: needed("claim", claim), proof: needed("proof", proof) });
      const state = action === "move" ? needed("to", to) : { block: "blocked", close: "accepted" }[action];
      return moveTask({ root, taskId, to: state, reason, actor, signal }).catch(asAnswer(taskId));
    },
  }),
  tool({
    name: "task_context",
    description: "Build a task's context bundle: the sources chosen for it, its constraints and the evidence expected.",
    hints: { ...WRITES, idempotentHint: true },
    input: inputOf({ task_id: TASK_ID }),
    async run({ task_id }, { root }) {
      const task = await showTask({ root, taskId: task_id });
      const { path, data } = await buildContext({ root, taskId: task.id });
      const resolved_from = task_id === undefined ? "current" : "argument";
      return { task_id: task.id, resolved_from, task, context_bundle_path: path, context_bundle: data };
    },
  }),
];
