// A program that embeds the libraries, for the step of CI that bundles it.
import { addTask, checkGate, enrolProject, GrimoireError, indexKnowledge, proveCriterion } from "@grimoire/evaluate";

async function gate() {
  const { ok, checks } = await checkGate({ strict: true });
  process.exitCode = ok ? 0 : 1;
  return checks.filter(({ severity }) => severity === "error");
}

async function prove(test) {
  await addTask({ id: "T-1", title: "Free carts", acceptance: ["a cart may be free"], start: true });
  await proveCriterion({ taskId: "T-1", criterion: "AC-001", test });
  return gate();
}

const COMMANDS = { enrol: () => enrolProject(), prove, gate, index: () => indexKnowledge({ connect: true }) };

COMMANDS[process.argv[2]](process.argv[3]).then(
  (result) => console.log(JSON.stringify(result)),
  (error) => {
    if (!(error instanceof GrimoireError)) throw error;
    console.log(error.message, error.remedy);
    process.exitCode = 3;
  },
);
