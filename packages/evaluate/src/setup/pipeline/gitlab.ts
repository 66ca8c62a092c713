import { shellWord } from "@grimoire/base";
import { type Plan, scalar } from "./plan.ts";
import { pathIn, type Setup } from "./toolchain.ts";
import { fromDebian } from "./toolchains.ts";

const THIS_SERVER = "$CI_SERVER_PROTOCOL://gitlab-ci-token:$CI_JOB_TOKEN@$CI_SERVER_FQDN";

const inShell = (path: string): string => shellWord(path, "linux");

/** The job for GitLab CI. */
export function gitlabJob({ source, root, node, setups }: Plan): string {
  const image = setups.find((setup) => setup.image)?.image;
  const url = source.repository.startsWith("https://") ? source.repository : `${THIS_SERVER}/${source.repository}.git`;
  const preparing = [
    ...(image ? [fromDebian("nodejs npm")] : []),
    ...setups.flatMap(({ inImage = [] }) => inImage),
    'git init --quiet "$GRIMOIRE"',
    `git -C "$GRIMOIRE" fetch --quiet --depth 1 "${url}" ${source.ref}`,
    'git -C "$GRIMOIRE" checkout --quiet FETCH_HEAD',
    'node "$GRIMOIRE/scripts/build.mjs" cli',
    ...setups.flatMap((setup) => installing(setup, root)),
  ];
  const reports = pathIn(root, "_grimoire-output/.runs/reports");
  return `grimoire:
  image: ${image ?? node.image}
  variables:
    GIT_DEPTH: "0" # The gate compares with the base.
    GRIMOIRE: /tmp/grimoire
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  before_script:
${preparing.map((command) => `    - ${scalar(command)}`).join("\n")}
  script:
    - |${root === "." ? "" : `\n      cd ${inShell(`./${root}`)}`}
      grimoire() { node "$GRIMOIRE/packages/cli/dist/grimoire.cjs" "$@"; }
      unset CI_JOB_TOKEN CI_REPOSITORY_URL CI_REGISTRY_PASSWORD CI_DEPENDENCY_PROXY_PASSWORD # Not for the tests.
      reports=_grimoire-output/.runs/reports
      status=0

      set --
      if [ -n "\${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}" ]; then
        set -- --base "\${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}"
        # The label names a commit, so that it never covers one pushed afterwards.
        label=grimoire-approved-\${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}
        case ",\${CI_MERGE_REQUEST_LABELS:-}," in
          *",$label,"*) set -- "$@" --allow-policy-change --approved-by "a maintainer's label" ;;
          *) echo "Should this commit need approval, its label is $label" ;;
        esac
      fi

      grimoire gate . "$@" --file "$reports/gate.xml" --file "$reports/gate.html" || status=$?
      if [ -d _grimoire/standard ]; then
        grimoire standard verify --file "$reports/verify.xml" --file "$reports/verify.html" || status=$?
      fi
      exit "$status"
  artifacts:
    when: always
    expose_as: Grimoire reports
    paths:
      - ${scalar(`${reports}/`)}
    reports:
      junit: ${scalar(`${reports}/*.xml`)}
`;
}

function installing({ install, bin, folder }: Setup, root: string): string[] {
  const where = folder ?? root;
  return [
    ...install.map((command) => (where === "." ? command : `(cd ${inShell(`./${where}`)} && ${command})`)),
    ...(bin ? [`export PATH="$PWD"/${inShell(pathIn(where, bin))}:"$PATH"`] : []),
  ];
}
