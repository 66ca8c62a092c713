import { mkdirSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { errorCode, failure, parseJson } from "@grimoire/base";
import { writeText } from "../files/write.ts";
import { validate as isGateStatement } from "../generated/records/gate-statement.validate.js";
import type { GateStatement } from "../generated/records.ts";
import type { SignedAttestation } from "../generated/results.ts";
import { type Surroundings, surroundings } from "../project/project.ts";
import { isSignedBy, parseEnvelope, signEnvelope } from "../runs/seal/dsse.ts";
import { formatPublicKey, givenKey, parsePublicKey, userKey } from "../runs/seal/keys.ts";
import { PAYLOAD_TYPE } from "../runs/seal/seal.ts";
import { attestationText, fullCommitId } from "./given.ts";

/** The options of `signAttestation`. */
export interface SignAttestationOptions extends Surroundings {
  /** The file that `gate check --attest` wrote. It is replaced. */
  file: string;
  /** The full id of the commit that the statement must be about. */
  commit: string;
  /** Sign this statement, with the user's own key if `GRIMOIRE_SIGNING_KEY` is not set. Default: the one in `file`. */
  statement?: GateStatement | undefined;
}

const invalid = (message: string) =>
  failure("invalid_attestation", message, "Name the file that gate check --attest wrote for that commit.");

/**
 * Signs the gate's statement with `GRIMOIRE_SIGNING_KEY`, in place of the key of the job that ran the tests. It runs
 * nothing and judges nothing: a refusal stays a refusal.
 */
export async function signAttestation(options: SignAttestationOptions): Promise<SignedAttestation> {
  const { file } = options;
  const commit = fullCommitId(options.commit, "commit");
  const user = surroundings(options);
  const key = options.statement ? userKey(user) : givenKey(user);
  if (!key) {
    const remedy = "Give this step the secret that holds the key. A fork's pull request gets none.";
    throw failure("signing_key_invalid", "GRIMOIRE_SIGNING_KEY is not set, or is empty.", remedy);
  }

  const statement = options.statement ?? statementIn(file);
  const [subject] = statement.subject;
  if (subject?.digest.gitCommit !== commit) {
    throw invalid(`The statement is about ${subject?.digest.gitCommit}, not ${commit}.`);
  }
  const publicKey = formatPublicKey(key);
  const path = resolve(file);
  write(path, signEnvelope(PAYLOAD_TYPE, Buffer.from(JSON.stringify(statement)), key, publicKey));
  return { path, commit, tree: subject.digest.gitTree, result: statement.predicate.result, public_key: publicKey };
}

/** The first signature proves no origin, since its key is nobody's. It does show that the file arrived whole. */
function statementIn(file: string): GateStatement {
  const envelope = parseEnvelope(attestationText(file));
  const statement = envelope?.payloadType === PAYLOAD_TYPE ? parseJson(envelope.payload.toString()) : undefined;
  if (!envelope || !isGateStatement(statement)) throw invalid(`${file} is not a signed verdict of the gate.`);
  const keys = envelope.signatures.flatMap(({ keyid }) => parsePublicKey(keyid) ?? []);
  if (!keys.some((key) => isSignedBy(envelope, key))) throw invalid(`${file} was changed after it was signed.`);
  return statement;
}

function write(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw failure("io_error", `${path} cannot be written (${errorCode(error)}).`, "Name a file in a writable folder.");
  }
  writeText(dirname(path), basename(path), text);
}
