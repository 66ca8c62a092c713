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
    description: The ref to compare with. Default is the base of the pull request or of the merge group, else none.
    default: ""
  policy-label:
    description: The label by which a maintainer approves a pull request, and lets it change the gate's policy. Empty allows none.
    default: grimoire-policy-change
  upload-sarif:
    description: '"true" sends the findings to code scanning, which needs security-events: write and actions: read.'
    default: "false"
  attest:
    description: '"true" adds the signed verdict of each gate to the reports, as gate-<n>.intoto.json.'
    default: "false"

outputs:
  reports:
    description: A folder with the HTML, JUnit, Markdown and SARIF reports of each gate and of verify, and each root's audit.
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
        INPUT_ATTEST: ${{ inputs.attest }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        EVENT_ACTION: ${{ github.event.action }}
        EVENT_SENDER: ${{ github.event.sender.login }}
        EVENT_LABEL: ${{ github.event.label.name }}
      run: |
        reports=$(mktemp -d "$RUNNER_TEMP/grimoire.XXXXXX")
        verdict=pass
        grimoire() { node "$GITHUB_ACTION_PATH/packages/cli/dist/grimoire.cjs" "$@"; }

        # judge <report's name> <command of grimoire standard>... -- <root>...
        judge() {
          local name=$1 status=0 token command=()
          shift
          while [[ $1 != -- ]]; do command+=("$1"); shift; done
          # The text holds the project's words and its tests' output, which must not be taken for workflow commands.
          token=$(node -p 'crypto.randomUUID()')
          echo "::stop-commands::$token"
          grimoire standard "${command[@]}" \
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
        base=${base:-$QUEUE_BASE}
        if [[ -n $base ]]; then gate+=("--base=$base"); fi
        # The label counts at the moment it is applied, so that it never covers a commit pushed afterwards.
        if [[ $EVENT_ACTION == labeled && -n $INPUT_POLICY_LABEL && $EVENT_LABEL == "$INPUT_POLICY_LABEL" ]]; then
          gate+=(--allow-policy-change "--approved-by=$EVENT_SENDER")
        # A merge group has no labels. Each of its pull requests has passed this check, with the label if it needed one.
        elif [[ -n $QUEUE_BASE && -n $INPUT_POLICY_LABEL ]]; then
          gate+=(--allow-policy-change "--approved-by=the merge queue")
        fi

        for index in "${!roots[@]}"; do
          name=gate-$((index + 1))
          own=("${gate[@]}")
          if [[ $INPUT_ATTEST == true ]]; then own+=("--attest=$reports/$name.intoto.json"); fi
          judge "$name" "${own[@]}" -- "${roots[index]}"
        done
        judge verify verify -- "${roots[@]}"
        # An audit repeats the verdict of verify. One that fails to be made holds the cause.
        for index in "${!roots[@]}"; do
          grimoire standard audit --json -- "${roots[index]}" > "$reports/audit-$((index + 1)).json" || true
        done

        {
          echo "reports=$reports"
          echo "verdict=$verdict"
          if [[ -d $reports/sarif ]]; then echo "sarif=$reports/sarif"; fi
        } >> "$GITHUB_OUTPUT"

    # A merge group's branch may be gone before GitHub has read the upload, and nobody sees its alerts.
    - name: Fit the findings into one upload
      id: fit
      if: inputs.upload-sarif == 'true' && steps.check.outputs.sarif != '' && github.event_name != 'merge_group'
      continue-on-error: true
      shell: bash
      env:
        SARIF: ${{ steps.check.outputs.sarif }}
      run: |
        path=$(node "$GITHUB_ACTION_PATH/packages/cli/scripts/fit-sarif.mjs" "$SARIF" "$SARIF/../upload.sarif")
        echo "path=$path" >> "$GITHUB_OUTPUT"

    - name: Send the findings to code scanning
      id: upload
      if: steps.fit.outcome == 'success'
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.fit.outputs.path }}

    - name: Say that the findings were not sent
      if: steps.fit.outcome == 'failure' || steps.upload.outcome == 'failure'
      shell: bash
      run: |
        echo "::warning title=Grimoire::The findings did not reach code scanning, which changes no verdict." \
          "It must be enabled, and the job needs security-events: write and actions: read."

    - name: Fail unless all passed
      shell: bash
      env:
        OUTCOME: ${{ steps.check.outputs.verdict }}
      run: |
        echo "Grimoire's verdict: $OUTCOME"
        [[ $OUTCOME == pass ]]
