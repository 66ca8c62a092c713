import { posix } from "node:path";
import { decode, failure, fieldsOf, parseJson, someOf } from "@grimoire/base";
import { validate as isGateStatement } from "../generated/records/gate-statement.validate.js";
import type { GateStatement } from "../generated/records.ts";
import type { AttestationVerdict } from "../generated/results.ts";
import { isSignedBy, parseEnvelope } from "../runs/seal/dsse.ts";
import { formatPublicKey } from "../runs/seal/keys.ts";
import { PAYLOAD_TYPE, TEST_RESULT } from "../runs/seal/seal.ts";
import { attestationText, fullCommitId } from "./given.ts";
import { trustedKeysIn } from "./trusted-keys.ts";

/** The options of `verifyAttestation`. */
export interface VerifyAttestationOptions {
  /** The file that `gate check --attest` or `attest sign` wrote. */
  file?: string | undefined;
  /** In place of `file`: its content, as text, as bytes or parsed. */
  envelope?: string | Uint8Array | object | undefined;
  /** The keys to trust: each as `ed25519:<base64>`, as PEM, or as the path of a file that holds some. */
  key: string | readonly string[];
  /** The full id of the commit that must have passed. */
  commit: string;
  /** The full id of the commit that it must have been compared with. Default: any. */
  base?: string | undefined;
  /** The profile that it must have been judged under. Default: any. */
  profile?: string | undefined;
  /** The folder of the project that must have been judged, from the repository's top. Default: the top itself. */
  project?: string | undefined;
  /** Accept a pass that excuses an error, though it names nobody who approved that. Default: false. */
  allowExcused?: boolean | undefined;
}

type Terms = Pick<VerifyAttestationOptions, "commit" | "base" | "profile" | "project" | "allowExcused">;
type Outcome = Pick<AttestationVerdict, "outcome" | "message">;

/** Whether an attestation is the gate's pass of a commit, signed by a trusted key. Needs no project, no git and no network. */
export async function verifyAttestation(options: VerifyAttestationOptions): Promise<AttestationVerdict> {
  const { file, base, profile, project = ".", allowExcused } = options;
  const terms = {
    commit: fullCommitId(options.commit, "commit"),
    base: base === undefined ? undefined : fullCommitId(base, "base"),
    profile,
    project: posix.join(project.replaceAll("\\", "/"), ".").replace(/\/$/, ""),
    allowExcused,
  };
  const keys = [options.key].flat().flatMap(trustedKeysIn);
  const envelope = parseEnvelope(envelopeText(options));
  if (!envelope) {
    const remedy = "Name the file that gate check --attest wrote, and see that it was copied whole.";
    throw failure("invalid_attestation", `${file ?? "The envelope"} is not a signed DSSE envelope.`, remedy);
  }

  const signer = keys.find((key) => isSignedBy(envelope, key));
  const verdict = (found: Outcome): AttestationVerdict => ({
    schema: "grimoire.attestation-verdict/v1",
    ok: found.outcome === "passed",
    ...found,
    commit: terms.commit,
    key: signer ? formatPublicKey(signer) : null,
  });
  if (!signer) {
    // A key id is unsigned, so it only chooses the words.
    const isNamed = keys.some((key) => envelope.signatures.some(({ keyid }) => keyid === formatPublicKey(key)));
    const message = isNamed ? "The statement was changed after it was signed." : "No trusted key signed the statement.";
    return verdict({ outcome: "untrusted", message });
  }

  const statement = envelope.payloadType === PAYLOAD_TYPE ? parseJson(envelope.payload.toString()) : undefined;
  if (isGateStatement(statement)) return { ...verdict(judge(statement, terms)), statement };
  const message =
    fieldsOf(statement).predicateType === TEST_RESULT
      ? "This is the seal of a test run. It says nothing of the gate's verdict, which gate check --attest writes."
      : "The statement is not a verdict of the gate.";
  return verdict({ outcome: "not_a_verdict", message });
}

function envelopeText({ file, envelope }: VerifyAttestationOptions): string {
  if ((file === undefined) === (envelope === undefined))
    throw failure("usage", "An attestation is given either as file or as envelope.", "Give one of the two.");
  if (file !== undefined) return attestationText(file);
  if (envelope instanceof Uint8Array) return decode(envelope, "The envelope");
  return typeof envelope === "string" ? envelope : JSON.stringify(envelope);
}

/** These stand in the policy, a change of which needs its own approval. */
const OF_POLICY = ["waiver", "quarantine"];

function judge({ subject, predicate }: GateStatement, terms: Terms): Outcome {
  const { commit } = terms;
  const attested = subject[0]?.digest.gitCommit;
  if (attested !== commit) {
    return { outcome: "other_commit", message: `The statement is about ${attested}, not ${commit}.` };
  }
  if (predicate.result !== "PASSED") {
    const errors = new Set(predicate.checks.flatMap(({ id, severity }) => (severity === "error" ? id : [])));
    return { outcome: "refused", message: `The gate refused ${commit}: ${someOf([...errors])}.` };
  }
  for (const name of ["project", "profile", "base"] as const) {
    if (terms[name] !== undefined && terms[name] !== predicate[name]) {
      const advice =
        name === "project" ? " A folder's verdict says nothing of the rest: ask for it with --project." : "";
      const message = `The statement's ${name} is ${predicate[name]}, not ${terms[name]}.${advice}`;
      return { outcome: "other_terms", message };
    }
  }
  const { verdict, approved_by, reasons } = predicate;
  const excused = reasons.flatMap(({ kind, subject }) => (OF_POLICY.includes(kind) ? [] : subject));
  if (excused.length > 0 && !approved_by && !terms.allowExcused) {
    const message = `The gate passed ${commit} only on its author's reason for ${someOf(excused)}, which nobody approved. Attest it with --approved-by, or accept it with --allow-excused.`;
    return { outcome: "unapproved", message };
  }
  const review = approved_by ? `, as ${approved_by} approved` : verdict === "review" ? ", with warnings to review" : "";
  return { outcome: "passed", message: `The gate passed ${commit}${review}.` };
}
