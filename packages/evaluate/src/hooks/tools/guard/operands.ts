import { isOneOf, programName, type Step } from "@grimoire/base";

/** Options that take a value and may stand before a subcommand, as in `git -C app push`. */
const LEADING_OPTIONS =
  "-C -c -F -R -n -w --git-dir --work-tree --filter --workspace --prefix --dir --cwd --repo --registry --context --kube-context --kubeconfig --cluster --endpoint-url --project --subscription --namespace --profile --region --output";

/** The arguments that are no options, such as `push origin`. `+stable` is one of Cargo's. */
export function operandsOf({ program, args }: Step): string[] {
  const takesValue = (option = "") => isOneOf(LEADING_OPTIONS, option) && `${program} ${option}` !== "pnpm -w";
  return args.filter((arg, at) => !isOneOf("- +", arg[0]) && !takesValue(args[at - 1]));
}

/** For one of Grimoire's own commands, the operands that follow its name. */
export function ownPhraseOf(command: Step): string | undefined {
  const words = [command.program, ...operandsOf(command)];
  const [name = "", ...rest] = isOneOf("node pnpm yarn bun", command.program) ? words.slice(1) : words;
  return programName(name) === "grimoire" ? rest.join(" ") : undefined;
}
