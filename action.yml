name: Grimoire
description: Run the project's tests through the evidence gate, then verify all that the project declares.
branding:
  icon: check-circle
  color: purple

inputs:
  roots:
    description: The enrolled projects, one path a line, from the repository's top.
    default: "."
  base:
    description: The ref to compare with. Default is the pull request's base branch, and none on other events.
    default: ""
  policy-label:
    description: The label by which a maintainer lets a pull request change the gate's policy. Empty allows none.
    default: grimoire-policy-change
  upload-sarif:
    description: '"true" sends the findings to code scanning, which needs the security-events write permission.'
    default: "false"

outputs:
  reports:
    description: A folder with the HTML, JUnit, Markdown and SARIF reports of each gate and of verify.
    value: ${{ steps.check.outputs.reports }}
  verdict:
    description: pass, fail, or error when something could not be judged.
    value: ${{ steps.check.outputs.verdict }}

runs:
  using: composite
  steps:
    - name: Build Grimoire from this action's checkout
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [[ ! -f packages/cli/dist/grimoire.cjs ]]; then node scripts/build.mjs cli; fi

    - name: Gate, then verify
      id: check
      shell: bash
      env:
        INPUT_ROOTS: ${{ inputs.roots }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_POLICY_LABEL: ${{ inputs.policy-label }}
        EVENT_ACTION: ${{ github.event.action }}
        EVENT_LABEL: ${{ github.event.label.name }}
      run: |
        reports=$(mktemp -d "$RUNNER_TEMP/grimoire.XXXXXX")
        verdict=pass

        # judge <report's name> <command of grimoire standard>... -- <root>...
        judge() {
          local name=$1 status=0 token command=()
          shift
          while [[ $1 != -- ]]; do command+=("$1"); shift; done
          # The text holds the project's words and its tests' output, which must not be taken for workflow commands.
          token=$(node -p 'crypto.randomUUID()')
          echo "::stop-commands::$token"
          node "$GITHUB_ACTION_PATH/packages/cli/dist/grimoire.cjs" standard "${command[@]}" \
            --format github --file "$reports/$name.log" --file "$reports/sarif/$name.sarif" \
            --file "$reports/$name.md" --file "$reports/$name.xml" --file "$reports/$name.html" "$@" 2>&1 || status=$?
          echo "::$token::"

          if [[ -f $reports/$name.md ]]; then
            cat "$reports/$name.log"
            { cat "$reports/$name.md"; echo; } >> "$GITHUB_STEP_SUMMARY"
          else
            status=3
            echo "::error title=Grimoire::$name could not be judged. The log gives the cause."
            printf '## Grimoire %s: not judged\n\nThe log gives the cause.\n\n' "$name" >> "$GITHUB_STEP_SUMMARY"
          fi
          if ((status > 2)); then verdict=error; elif ((status > 0)) && [[ $verdict == pass ]]; then verdict=fail; fi
        }

        roots=()
        while read -r root; do
          if [[ -n $root ]]; then roots+=("$root"); fi
        done <<< "${INPUT_ROOTS//$'\r'/}"
        if ((${#roots[@]} == 0)); then roots=(.); fi

        gate=(gate check --strict)
        base=${INPUT_BASE:-${GITHUB_BASE_REF:+refs/remotes/origin/$GITHUB_BASE_REF}}
        if [[ -n $base ]]; then gate+=("--base=$base"); fi
        # The label counts at the moment it is applied, so that it never covers a commit pushed afterwards.
        if [[ $EVENT_ACTION == labeled && -n $INPUT_POLICY_LABEL && $EVENT_LABEL == "$INPUT_POLICY_LABEL" ]]; then
          gate+=(--allow-policy-change)
        fi

        for index in "${!roots[@]}"; do judge "gate-$((index + 1))" "${gate[@]}" -- "${roots[index]}"; done
        judge verify verify -- "${roots[@]}"

        {
          echo "reports=$reports"
          echo "verdict=$verdict"
          if [[ -d $reports/sarif ]]; then echo "sarif=$reports/sarif"; fi
        } >> "$GITHUB_OUTPUT"

    - name: Send the findings to code scanning
      if: inputs.upload-sarif == 'true' && steps.check.outputs.sarif != ''
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.check.outputs.sarif }}

    - name: Fail unless all passed
      shell: bash
      env:
        OUTCOME: ${{ steps.check.outputs.verdict }}
      run: |
        echo "Grimoire's verdict: $OUTCOME"
        [[ $OUTCOME == pass ]]
