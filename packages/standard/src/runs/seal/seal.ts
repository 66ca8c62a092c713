import { createHash, type KeyObject } from "node:crypto";
import { fieldsOf, parseJson } from "@grimoire/base";
import { type Envelope, isSignedBy, parseEnvelope, signEnvelope } from "./dsse.ts";
import { formatPublicKey, parsePublicKey } from "./keys.ts";

export const PAYLOAD_TYPE = "application/vnd.in-toto+json";
const PAYLOAD_TYPES = [PAYLOAD_TYPE, "application/vnd.in-toto.test-result+json"];
const STATEMENT_TYPE = "https://in-toto.io/Statement/v1";
export const TEST_RESULT = "https://in-toto.io/attestation/test-result/v0.1";

export const OUTCOMES = ["passed", "failed", "skipped"] as const;
type Outcome = (typeof OUTCOMES)[number];

export interface RunToSeal {
  /** The exact text of test-run.json. */
  record: string;
  taskId: string;
  command: string;
  exitCode: number | null;
  ok: boolean | null;
  fingerprint: { algorithm: string; digest: string };
  /** Undefined when the runner gave no report. */
  tests: readonly { name: string; outcome: Outcome }[] | undefined;
}

export interface SealToOpen {
  /** The text of test-run.intoto.json, if there is one. */
  envelope: string | undefined;
  record: string;
  taskId: string;
  /** In their text form. One that does not parse vouches for nothing. */
  trustedKeys: readonly string[];
}

export type Trust = "trusted" | "foreign" | "unsealed" | "tampered";

/** The text of test-run.intoto.json: an in-toto test-result statement in a DSSE envelope. */
export function sealRun(run: RunToSeal, key: KeyObject): string {
  const { record, taskId, command, exitCode, ok, fingerprint, tests = [] } = run;
  const named = (wanted: Outcome) => tests.filter(({ outcome }) => outcome === wanted).map(({ name }) => name);
  const [passedTests, failedTests] = [named("passed"), named("failed")];
  // Other tools read `result` alone, so it says PASSED only when a test is known to have passed.
  const whenGreen = passedTests.length > 0 ? "PASSED" : "WARNED";
  const statement = {
    _type: STATEMENT_TYPE,
    // It names no commit: green tests must not read as a pass of one, which the gate may have refused.
    subject: [{ name: "worktree", digest: { [fingerprint.algorithm]: fingerprint.digest } }],
    predicateType: TEST_RESULT,
    predicate: {
      result: ok && failedTests.length === 0 ? whenGreen : "FAILED",
      configuration: [{ name: "test-command", digest: { sha256: sha256(command) } }],
      passedTests,
      warnedTests: [],
      failedTests,
      grimoireRun: { taskId, recordSha256: digestOfRecord(record), command, exitCode, skippedTests: named("skipped") },
    },
  };
  return signEnvelope(PAYLOAD_TYPE, Buffer.from(JSON.stringify(statement)), key, formatPublicKey(key));
}

/** How far a record can be believed. One that its seal does not describe is tampered, whoever signed the seal. */
export function openSeal({ envelope: text, record, taskId, trustedKeys }: SealToOpen): Trust {
  if (text === undefined) return "unsealed";
  const envelope = parseEnvelope(text);
  if (!envelope || !describes(envelope, record, taskId)) return "tampered";

  const keys = trustedKeys.flatMap((key) => parsePublicKey(key) ?? []);
  if (keys.some((key) => isSignedBy(envelope, key))) return "trusted";
  // A key id is unsigned, so it may only ever make the verdict worse.
  const trustedIds = keys.map(formatPublicKey);
  return envelope.signatures.some(({ keyid }) => trustedIds.includes(keyid)) ? "tampered" : "foreign";
}

function describes({ payloadType, payload }: Envelope, record: string, taskId: string): boolean {
  const { _type, predicateType, predicate } = fieldsOf(parseJson(payload.toString()));
  const run = fieldsOf(fieldsOf(predicate).grimoireRun);
  const isTestResult = PAYLOAD_TYPES.includes(payloadType) && _type === STATEMENT_TYPE && predicateType === TEST_RESULT;
  return (
    isTestResult &&
    run.taskId === taskId &&
    (run.recordSha256 === digestOfRecord(record) || run.recordSha256 === digestOfRecord(asWritten(record)))
  );
}

/** Nor is the work of a formatter an edit. */
const asWritten = (record: string): string => `${JSON.stringify(parseJson(record), null, 2)}\n`;

/** A checkout may turn LF into CRLF, which is no edit. */
function digestOfRecord(record: string): string {
  return sha256(record.replaceAll("\r\n", "\n"));
}

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
