export { type ErrorCode, GrimoireError } from "@grimoire/base";
export type {
  AuditReport,
  CheckId,
  ContextResult,
  CustomCheck,
  DecisionExplanation,
  DecisionResult,
  DispatchAttempt,
  DispatchGroup,
  DispatchReport,
  DispatchStats,
  DoctorReport,
  EmittedEvent,
  EventsAudit,
  EvidenceEdit,
  ExaminationReport,
  ExcuseResult,
  Finding,
  GateReport,
  GradedProof,
  HookSimulation,
  HooksReport,
  InitOptions,
  InitResult,
  KnowledgeGraph,
  KnowledgeIndex,
  KnowledgeReport,
  KnowledgeSearch,
  McpPinReport,
  McpServerList,
  NewTest,
  OldTest,
  PhaseVerdict,
  PipelineReport,
  ProfileId,
  ProjectOptions,
  ProviderCooldown,
  ProviderRoute,
  ProvidersStatus,
  ReplayReport,
  ScaffoldResult,
  ScoreReport,
  Severity,
  StatusReport,
  Surroundings,
  TaskAudit,
  TaskDetail,
  TaskList,
  TaskOptions,
  TaskResult,
  TaskState,
  TaskView,
  TestRunResult,
  TraceabilityReport,
  UninstallReport,
  UpReport,
  WebFetch,
} from "@grimoire/standard";
export { defineCheck } from "@grimoire/standard";
export { dispatchTask } from "./dispatch/dispatch.ts";
export type { DispatchOptions } from "./dispatch/options.ts";
export { type ExcuseOptions, excuseChange } from "./excuse/excuse.ts";
export { diffOf } from "./gate/diff.ts";
export { type ExamineOptions, examineChange } from "./gate/examine-change.ts";
export { checkGate, type GateOptions } from "./gate/gate.ts";
export { type QuarantineOptions, quarantineTest } from "./gate/quarantine.ts";
export { type ReplayOptions, replayCommits } from "./gate/replay.ts";
export { type RunTestsOptions, runTests } from "./gate/run-tests.ts";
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
export { providersStatus } from "./providers/status.ts";
export type { GateProgress } from "./runners/options.ts";
export { buildContext } from "./runtime/context/bundle.ts";
export { explainDecisions } from "./runtime/decisions/explain.ts";
export { traceDecisions } from "./runtime/decisions/trace.ts";
export { auditEvents } from "./runtime/events/audit.ts";
export { type EmitOptions, emitEvent } from "./runtime/events/emit.ts";
export { type MemoryOptions, verifyContext, verifyMemory } from "./runtime/sections.ts";
export { type SimulateOptions, simulateHooks } from "./runtime/simulate.ts";
export { fetchWeb, type WebFetchOptions } from "./runtime/web.ts";
export { auditProfile } from "./score/audit.ts";
export { scoreProfile } from "./score/score.ts";
export { diagnoseProject } from "./setup/doctor/doctor.ts";
export { type EnrolOptions, enrolProject } from "./setup/enrol.ts";
export { type HooksOptions, installHooks, uninstallHooks } from "./setup/install/install.ts";
export { checkMcpPins, type PinOptions, pinMcpServer } from "./setup/pin/pin.ts";
export { type PipelineOptions, writePipeline } from "./setup/pipeline/pipeline.ts";
export { type UninstallOptions, uninstallProject } from "./setup/uninstall.ts";
export { type UpOptions, updateProject } from "./setup/up.ts";
export { type AddFromOptions, type AddTaskOptions, addTask, addTaskFrom } from "./tasks/add.ts";
export { acceptTask, releaseTask, reopenTask, type SignOffOptions } from "./tasks/close.ts";
export { type EditTaskOptions, editTask } from "./tasks/edit.ts";
export { claimTask, type MoveOptions, moveTask, type TaskCommandOptions } from "./tasks/move.ts";
export { assertClaim, type ProveOptions, proveCriterion } from "./tasks/prove.ts";
export { renameTask } from "./tasks/rename.ts";
export { scaffoldTask } from "./tasks/scaffold.ts";
export { projectStatus } from "./tasks/status.ts";
export { listTasks, showTask } from "./tasks/view.ts";
