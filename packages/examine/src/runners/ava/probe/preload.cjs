// Hears the state changes that feed AVA's reporter. Its TAP would not do: a test's name there depends on the other files.
const probe = require("../../probe/probe.cjs");

const FAILURES = /^(hook-failed|internal-error|uncaught-exception|unhandled-rejection|timeout|process-exit)$/;

if (probe.isProgram(/\/(ava|ava\/entrypoints\/cli\.m?js)$/)) {
  const journal = probe.open("ava");

  globalThis[Symbol.for("grimoire.ava")] = ({ prototype }) => {
    probe.claim("ava").launch();
    const { run } = prototype;
    prototype.run = async function (...args) {
      journal.running(true);
      this.on("run", (plan) => dataOf(plan).status.on("stateChange", (event) => record(journal, dataOf(event))));
      const status = await run.apply(this, args);
      journal.running(false);
      return status;
    };
  };
  probe.editModule({
    url: /\/ava\/lib\/api\.js$/,
    sign: /\bclass Api\b/,
    after: 'globalThis[Symbol.for("grimoire.ava")]?.(Api);',
  });
}

/** From version 8, AVA wraps each event. */
const dataOf = (event) => (event.name && event.data) || event;

function record(journal, { type, testFile, title, knownFailing, skip, todo, err }) {
  if (type === "test-passed") journal.test(testFile, [title], knownFailing ? "skipped" : "passed");
  else if (type === "test-failed") journal.test(testFile, [title], "failed", messageOf(err));
  else if (type === "selected-test" && (skip || todo)) journal.test(testFile, [title], "skipped");
  else if (FAILURES.test(type)) journal.failure(testFile, messageOf(err) || type);
}

function messageOf({ message, formattedDetails, values = formattedDetails || [] } = {}) {
  return [message, ...values.map(({ label, formatted }) => `${label} ${formatted}`)].filter(Boolean).join("\n");
}
