export type { FailureKind, Outcome, RunFailure, TestId, TestResult } from "./runners/test.ts";
export type { Content, Layout, Place, Sandbox } from "./sandbox/sandbox.ts";
