import { pinned } from "./pins.ts";
import { type Plan, scalar } from "./plan.ts";
import type { Setup } from "./toolchain.ts";

const REVIEWS = `
  pull_request_review:
    types: [submitted, dismissed]`;

/** The workflow for GitHub Actions. */
export function githubWorkflow({ source, root, defaultBranch, requireProof, node, setups }: Plan): string {
  const steps = [
    ...[node, ...setups].flatMap(({ action }) =>
      action ? [`- uses: ${pinned(action.name)}`, ...inputs(action.with)] : [],
    ),
    ...setups.flatMap((setup) => installing(setup, root)),
    `- uses: ${source.repository}@${source.ref}`,
    "  id: grimoire",
    ...inputs(root === "." ? {} : { roots: root }),
  ];
  return `name: Grimoire

on:
  push:
    branches:
      - ${scalar(defaultBranch)}
  pull_request:
    # A label can approve the change, and \`edited\` comes with a new base branch.
    types: [opened, synchronize, reopened, labeled, unlabeled, edited]${requireProof ? REVIEWS : ""}
  merge_group:

permissions:
  contents: read
  pull-requests: write # For the comment. Labels and reviews need only \`read\`.
  actions: read # To tell whether a label or a review came after the last push.

jobs:
  grimoire:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: ${pinned("actions/checkout")}
        with:
          fetch-depth: 0 # The gate compares with the base branch.
          persist-credentials: false
${steps.map((line) => `      ${line}`).join("\n")}
      - uses: ${pinned("actions/upload-artifact")}
        if: \${{ !cancelled() && steps.grimoire.outputs.reports != '' }}
        with:
          name: grimoire-reports
          path: \${{ steps.grimoire.outputs.reports }}
`;
}

function inputs(values: Record<string, string>): string[] {
  const lines = Object.entries(values).map(([name, value]) => `    ${name}: ${scalar(value)}`);
  return lines.length > 0 ? ["  with:", ...lines] : [];
}

function installing({ install, bin, folder }: Setup, root: string): string[] {
  const where = folder ?? root;
  return [...install, ...(bin ? [`echo "$PWD/${bin}" >> "$GITHUB_PATH"`] : [])].flatMap((command) => [
    `- run: ${scalar(command)}`,
    ...(where === "." ? [] : [`  working-directory: ${scalar(where)}`]),
  ]);
}
