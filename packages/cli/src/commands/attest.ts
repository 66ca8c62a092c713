import { signAttestation, verifyAttestation } from "@grimoire/standard";
import { exitCodeOf } from "../exit-code.ts";
import { renderAttestation, renderSigned } from "../render/attestation.ts";
import { type Cli, each, example } from "./options.ts";

const FILE = "the file that gate --attest wrote";

export function addAttestCommands({ program, terminal }: Cli): void {
  const attest = program
    .command("attest")
    .description("Verify or sign the gate's verdict on a commit; needs no project");
  attest
    .command("verify")
    .description("Exit with 0 only for a pass of that commit, signed by a trusted key")
    .argument("<file>", FILE)
    .requiredOption("--key <public key>", "ed25519:<base64>, PEM, or a file of them; may be repeated", each)
    .requiredOption("--commit <sha>", "the full id of the commit")
    .option("--base <sha>", "also require that it was compared with this commit")
    .option("--profile <id>", "also require this profile")
    .option("--project <path>", "the project's folder, from the repository's top (default: the top)")
    .option("--allow-excused", "accept a pass that excuses an error, though nobody approved it")
    .addHelpText("after", example('grimoire attest verify gate.intoto.json --key ci.pub --commit "$GITHUB_SHA"'))
    .action(async (file, flags) => {
      const verdict = await verifyAttestation({ file, ...flags });
      terminal.quote(verdict, renderAttestation, exitCodeOf(verdict.ok));
    });

  attest
    .command("sign")
    .description("Sign a verdict again with GRIMOIRE_SIGNING_KEY, in a job that runs none of the project's code")
    .argument("<file>", `${FILE}; it is replaced`)
    .requiredOption("--commit <sha>", "the full id of the commit that it must be about")
    .addHelpText("after", example('grimoire attest sign gate.intoto.json --commit "$GITHUB_SHA"'))
    .action(async (file, { commit }) => terminal.quote(await signAttestation({ file, commit }), renderSigned));
}
