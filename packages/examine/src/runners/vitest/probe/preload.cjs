// Hears what Vitest tells its reporters. A `--reporter` of our own would displace those of the project's configuration,
// so a module hook hands us the class instead.
const probe = require("../../probe/probe.cjs");

if (probe.isProgram(/\/vitest(\.mjs)?$/)) {
  const journal = probe.open("vitest");

  globalThis[Symbol.for("grimoire.vitest")] = ({ prototype }) => {
    probe.claim("vitest").launch();
    const { report } = prototype;
    let ended = false;
    prototype.report = function (...args) {
      const [name, subject] = args;
      if (name === "onInit") journal.running(false);
      if (name === "onInit" && process.env.GRIMOIRE_REPLAY) addReplay(this);
      if (/^on(TestRunStart|PathsCollected)$/.test(name) && subject && subject.length > 0) journal.running(true);
      if (/^on(TestRunEnd|Finished)$/.test(name) && !ended) {
        ended = true;
        for (const file of this.state.getFiles()) record(journal, file, file, []);
        if (!this.config.dangerouslyIgnoreUnhandledErrors) {
          for (const error of this.state.getUnhandledErrors()) journal.failure(undefined, error);
        }
        journal.running(false);
      }
      return report.apply(this, args);
    };
  };

  probe.editModule({
    url: /\/vitest\/dist\//,
    sign: /^(class Vitest|(var|let|const) Vitest = class)\b/m,
    after: 'globalThis[Symbol.for("grimoire.vitest")]?.(Vitest);',
  });
}

function addReplay({ projects }) {
  const setup = require.resolve("./replay.mjs").replaceAll("\\", "/");
  for (const { config } of projects) if (!config.browser?.enabled) config.setupFiles.unshift(setup);
}

function record(journal, task, file, titles) {
  const { state, errors = [], retryCount } = task.result || {};
  const outcome = { pass: task.fails ? "skipped" : "passed", fail: "failed" }[state] || "skipped";
  if (!task.tasks)
    return journal.test(file.filepath, titles, outcome, errors[0], {
      retried: retryCount > 0,
      project: file.projectName,
    });
  if (state === "fail" && errors[0]) journal.failure(file.filepath, errors[0]);
  for (const child of task.tasks) record(journal, child, file, titles.concat(child.name));
}
