# Add to .gitlab-ci.yml.
grimoire:
  image: node:22
  variables:
    GIT_DEPTH: "0" # The gate compares with the base.
    # Name your copy of the Grimoire repository, and pin a commit.
    GRIMOIRE_REPOSITORY: https://gitlab.example.com/platform-team/grimoire.git
    GRIMOIRE_REF: main
    GRIMOIRE_CHECKOUT: /tmp/grimoire
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  before_script:
    - git clone --quiet "$GRIMOIRE_REPOSITORY" "$GRIMOIRE_CHECKOUT"
    - git -C "$GRIMOIRE_CHECKOUT" checkout --quiet "$GRIMOIRE_REF"
    - node "$GRIMOIRE_CHECKOUT/scripts/build.mjs" cli
    - npm ci # Whatever your tests need.
  script:
    - |
      grimoire() { node "$GRIMOIRE_CHECKOUT/packages/cli/dist/grimoire.cjs" "$@"; }
      # git ignores this folder, so the reports do not make the test run stale.
      reports=_grimoire-output/.runs/reports
      status=0

      set -- --strict
      if [ -n "${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}" ]; then
        set -- "$@" --base "${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}"
      fi
      case ",${CI_MERGE_REQUEST_LABELS:-}," in
        *,grimoire-policy-change,*) set -- "$@" --allow-policy-change --approved-by "the label grimoire-policy-change" ;;
      esac

      grimoire standard gate check "$@" --file "$reports/gate.xml" --file "$reports/gate.html" || status=$?
      grimoire standard verify --file "$reports/verify.xml" --file "$reports/verify.html" || status=$?
      exit "$status"
  artifacts:
    when: always
    expose_as: Grimoire reports
    paths:
      - _grimoire-output/.runs/reports/
    reports:
      junit: _grimoire-output/.runs/reports/*.xml
