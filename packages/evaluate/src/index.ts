export { auditProfile } from "./audit/audit.ts";
export { buildContext } from "./context/bundle.ts";
export { explainDecisions } from "./decisions/explain.ts";
export { traceDecisions } from "./decisions/trace.ts";
export { type EnrolOptions, enrolProject } from "./enrol.ts";
export { auditEvents } from "./events/audit.ts";
export { type EmitOptions, emitEvent } from "./events/emit.ts";
export { checkGate, type GateOptions } from "./gate/gate.ts";
export { diagnoseProject } from "./hooks/doctor/doctor.ts";
export { type HooksOptions, installHooks, uninstallHooks } from "./hooks/install/install.ts";
export {
  type GraphOptions,
  graphKnowledge,
  type IndexOptions,
  indexKnowledge,
  type SearchOptions,
  searchKnowledge,
  verifyKnowledge,
} from "./knowledge/commands.ts";
export { type CooldownOptions, coolDownProvider } from "./providers/cooldown.ts";
export { dispatchTask } from "./providers/dispatch/dispatch.ts";
export type { DispatchOptions } from "./providers/dispatch/options.ts";
export { providersStatus } from "./providers/status.ts";
export { type SimulateOptions, simulateHooks } from "./rules/simulate.ts";
export { scoreProfile } from "./score/score.ts";
export { type AddTaskOptions, addTask } from "./tasks/add.ts";
export { acceptTask, releaseTask, type SignOffOptions } from "./tasks/close.ts";
export { excuseDroppedTests, excuseNoTests } from "./tasks/excuse.ts";
export { claimTask, type MoveOptions, moveTask, type TaskCommandOptions } from "./tasks/move.ts";
export { assertClaim, type ProveOptions, proveCriterion } from "./tasks/prove.ts";
export { scaffoldTask } from "./tasks/scaffold.ts";
export { listTasks, showTask } from "./tasks/view.ts";
export { type RunTestsOptions, runTests } from "./tests/run-tests.ts";
export { type UpOptions, updateProject } from "./up.ts";
export { fetchWeb, type WebFetchOptions } from "./web/fetch.ts";
