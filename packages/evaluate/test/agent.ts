import { type Files, type Sandbox, sandbox } from "#testing/sandbox.ts";
import { answerHook, noteStartingTree } from "../src/hooks.ts";
import { type EnrolOptions, enrolProject } from "../src/setup/enrol.ts";

const FILES = { "project-context.yaml": "needs:\n  commands:\n    test-runner: test ! -e broken\n", "src/a.js": "a" };

/** A way to send a project a host's events. `racing` withholds the background fingerprint. */
export function hooksOf({ root, env }: Sandbox, racing = false) {
  const inBackground = async (_: string, id: string) => (racing ? undefined : noteStartingTree({ root, env }, id));
  function send(event: string, payload: object = {}, host = "claude") {
    const input = Buffer.from(JSON.stringify({ session_id: "s1", cwd: root, ...payload }));
    return answerHook({ host, event, root: undefined, input, cwd: root, env, inBackground });
  }
  return { send, hook: async (...event: Parameters<typeof send>) => (await send(...event)).reply };
}

/** An enrolled project, with its hooks. */
export async function agentIn(enrol: EnrolOptions = {}, { git = true, racing = false, files = {} as Files } = {}) {
  const project = sandbox({ ...FILES, ...files }, { git });
  await enrolProject({ ...project.options, ...enrol });
  if (git) project.commit();
  const linesOf = (path: string) =>
    project.exists(path)
      ? project
          .read(path)
          .trimEnd()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];

  return {
    ...project,
    ...hooksOf(project, racing),
    log: (task = "bootstrap") => linesOf(`_grimoire-output/.runs/evidence/${task}/evidence-log.jsonl`),
    journal: (type: string) =>
      linesOf("_grimoire-output/events/runtime-journal.jsonl").filter(({ event_type }) => event_type === type),
  };
}
