import { isOneOf, type Step } from "@grimoire/base";
import { operandsOf, ownPhraseOf } from "./operands.ts";

type NetworkEffect = "push" | "publish" | "network write";

const PACKAGE_MANAGERS = "npm pnpm yarn bun";

/** Programs, and the operands with which they act elsewhere. Only the patterns of the program at hand get compiled. */
const ACTIONS: Record<NetworkEffect, [programs: string, operands: RegExp][]> = {
  push: [
    ["git", /^(?:(?:lfs |subtree )?push|send-email|send-pack) /],
    ["docker podman buildah helm hg jj", /^(?:image |compose |manifest |git )?push /],
    ["svn", /^(?:commit|ci) /],
  ],
  publish: [
    [`${PACKAGE_MANAGERS} make`, /^(?:npm |run |run-script |changeset |lerna )?(?:(?:un)?publish|release|deploy)[: ]/],
    [PACKAGE_MANAGERS, /^(?:deprecate|dist-tag (?:add|rm)) /],
    ["cargo poetry uv hatch flit pdm deno jsr lerna changeset vsce ovsx dart flutter", /^(?:pub )?(?:publish|yank) /],
    ["twine gem dotnet nuget mix goreleaser", /^(?:upload|(?:nuget )?push|yank|hex\.publish|release) /],
    ["semantic-release release-it", /^/],
    ["mvn mvnw gradle gradlew", /(?:^|[ :])(?:deploy |publish(?!ToMavenLocal))/],
    ["gh glab", /^release (?:create|upload) /],
    ["vercel netlify wrangler fly flyctl firebase serverless cdk sam gcloud", /(?:^| )deploy /],
    ["vercel", /^ $/],
  ],
  "network write": [
    [
      "gh glab",
      /^(?!help |search |config |alias |api )\S+ (?!(?:view|list|ls|status|diff|checks|checkout|clone|download|watch|get|trace) )\S/,
    ],
    ["ssh scp sftp ftp nc ncat netcat socat telnet sendmail mail", /^(?!localhost |127\.0\.0\.1 )\S/],
    ["rsync", / \S\S+:\S* $/],
  ],
};

/** A bucket's listing, or a copy that ends on this machine. */
const BUCKET_READ = String.raw`(?:ls|cat|du|stat|presign|(?:cp|sync|rsync) (?!.* (?:s3|gs):\S+ $).*)`;

/** The clients of clusters and clouds have too many verbs that write to list. Whatever is not known to read is held. */
const READS: [programs: string, operands: string][] = [
  [
    "kubectl oc",
    "get|describe|logs|top|events|explain|diff|wait|api-\\S+|cluster-info|config|kustomize|port-forward|proxy|status|whoami|auth (?:can-i|whoami)|rollout (?:status|history)",
  ],
  ["helm", "list|ls|status|get|history|show|search|template|lint|repo|dep\\w*|env|package|pull|create|verify|diff"],
  [
    "terraform tofu terragrunt pulumi",
    "init|validate|fmt|plan|preview|show|output|providers|graph|console|get|whoami|about|config get|(?:state|workspace|stack) (?:list|ls|show|pull|select|output)",
  ],
  [
    "aws",
    `configure|sso|s3 ${BUCKET_READ}|\\S+ (?:(?:batch-)?get|describe|list|head|lookup|search|filter|validate|query|scan|tail|wait|help)\\S*`,
  ],
  ["gsutil", BUCKET_READ],
  [
    "gcloud az",
    `auth|config|login|account|info|storage ${BUCKET_READ}|(?:\\S+ ){0,4}(?:list|describe|show|get|read|tail)(?:-\\S+)?`,
  ],
];

const isKnownToRead = (operands: string, phrase: string): boolean =>
  phrase === " " || new RegExp(`^(?:help|version|completion|${operands}) `).test(phrase);

/** For each HTTP client, what gives its request a body, or another method than GET and HEAD. */
const SENDS: [programs: string, sign: RegExp][] = [
  [
    "curl",
    /^(?:-[sSLfkivg#]*[dFT]|--(?:data|form|json|upload-file))|^(?:-[sSLfkivg#]*X|--request[ =])(?! ?(?:GET|HEAD))/,
  ],
  ["wget", /^--(?:post|body)-|^--method[ =](?!GET|HEAD)/i],
  ["http https xh", /^(?:POST|PUT|PATCH|DELETE) |^[\w-]+(?::?=(?!=)|@)/i],
  ["invoke-webrequest invoke-restmethod iwr irm", /^-(?:body|infile|form) |^-method (?!get|head)/i],
];
/** What anyone may have written on a forge. */
const QUOTES_OTHERS = /^(?:api|search|(?:issue|pr|mr|gist|repo|release|discussion) (?:view|list|diff)) /;
const API_WRITE = /^(?:-[fF]|--(?:raw-field|field|input))|^(?:-X|--method[ =])(?! ?GET)/;

const ADDRESS = /^(?:--url=)?(?:\w+:\/\/|(?:localhost|[\d.]{7,}|\[::1\])(?:[:/]|$)|:\d)/i;
const LOOPBACK =
  /^(?:--url=)?(?:\w+:\/\/)?(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\]|(?=:\d))(?::[\w${}]+)?(?:[/?]|$)/i;

const signOfSending = ({ program }: Step) => SENDS.find(([clients]) => isOneOf(clients, program))?.[1];

/** A request to the developer's own server is part of ordinary work. */
function staysHere({ args }: Step): boolean {
  const addresses = args.filter((arg) => ADDRESS.test(arg));
  return addresses.length > 0 && addresses.every((address) => LOOPBACK.test(address));
}

/** Tests each argument with the next, since an option's value may be either joined to it or apart. */
const hasArgument = ({ args }: Step, sign: RegExp): boolean =>
  args.some((arg, at) => sign.test(`${arg} ${args[at + 1] ?? ""}`));

/** A script of the project may ignore the flag. */
function isRehearsal(command: Step): boolean {
  const isScript = isOneOf(`${PACKAGE_MANAGERS} make`, command.program) && operandsOf(command)[0] !== "publish";
  return !isScript && hasArgument(command, /^--(?:help|version|dry-run(?:=(?:true|client|server))?) /);
}

/** What a command changes beyond this machine. */
export function networkEffectOf(command: Step): NetworkEffect | undefined {
  const { program, args } = command;
  const sign = signOfSending(command);
  if (sign) return hasArgument(command, sign) && !staysHere(command) ? "network write" : undefined;
  if (program === "docker" && args.includes("--push")) return "push";

  const phrase = `${operandsOf(command).join(" ")} `;
  if (isOneOf("gh glab", program) && phrase.startsWith("api ") && hasArgument(command, API_WRITE))
    return "network write";
  const [, reads] = READS.find(([programs]) => isOneOf(programs, program)) ?? [];
  const effect =
    (["push", "publish", "network write"] as const).find((kind) =>
      ACTIONS[kind].some(([programs, operands]) => isOneOf(programs, program) && operands.test(phrase)),
    ) ?? (reads && !isKnownToRead(reads, phrase) ? "network write" : undefined);
  return effect && isRehearsal(command) ? undefined : effect;
}

/** Whether a command brings a page into the conversation. */
export function readsTheWeb(command: Step): boolean {
  if (ownPhraseOf(command)?.startsWith("web fetch ")) return true;
  if (isOneOf("gh glab", command.program)) return QUOTES_OTHERS.test(`${operandsOf(command).join(" ")} `);
  return signOfSending(command) !== undefined && operandsOf(command).length > 0 && !staysHere(command);
}
