name: Grimoire
description: Run the project's tests, examine the change, and report one verdict on the pull request.
branding:
  icon: check-circle
  color: purple

inputs:
  roots:
    description: The projects, one path a line, from the repository's top. They need not be enrolled.
    default: "."
  base:
    description: The ref to compare with. Default is the base of the pull request or of the merge group, else none.
    default: ""
  policy-label:
    description: The label by which a maintainer approves a pull request, and lets it change the gate's policy. Empty allows none.
    default: grimoire-policy-change
  comment:
    description: '"true" keeps one comment on the pull request up to date, where the job has pull-requests: write.'
    default: "true"
  upload-sarif:
    description: '"true" sends the findings to code scanning, which needs security-events: write and actions: read.'
    default: "false"
  attest:
    description: '"true" adds the signed verdict of each gate to the reports, as gate-<n>.intoto.json.'
    default: "false"

outputs:
  reports:
    description: A folder with the HTML, JUnit, Markdown and SARIF reports of each gate and of verify, and each enrolled root's audit.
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
        if [[ ! -f packages/cli/dist/action.cjs ]]; then node scripts/build.mjs cli; fi

    - name: Read the labels and the reviews
      id: approval
      shell: bash
      env:
        JOB_TOKEN: ${{ github.token }}
        INPUT_POLICY_LABEL: ${{ inputs.policy-label }}
      run: node "$GITHUB_ACTION_PATH/packages/cli/dist/action.cjs" approval

    - name: Gate, then verify
      id: check
      shell: bash
      env:
        APPROVAL: ${{ steps.approval.outputs.approval }}
        INPUT_ROOTS: ${{ inputs.roots }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ATTEST: ${{ inputs.attest }}
      run: node "$GITHUB_ACTION_PATH/packages/cli/dist/action.cjs" judge

    - name: Keep the comment up to date
      if: inputs.comment == 'true'
      continue-on-error: true
      shell: bash
      env:
        JOB_TOKEN: ${{ github.token }}
        INPUT_ROOTS: ${{ inputs.roots }}
        SECTIONS: ${{ steps.check.outputs.comment }}
      run: node "$GITHUB_ACTION_PATH/packages/cli/dist/action.cjs" comment

    # A merge group's branch may be gone before GitHub has read the upload, and nobody sees its alerts.
    - name: Fit the findings into one upload
      id: fit
      if: inputs.upload-sarif == 'true' && steps.check.outputs.sarif != '' && github.event_name != 'merge_group'
      continue-on-error: true
      shell: bash
      env:
        SARIF: ${{ steps.check.outputs.sarif }}
      run: node "$GITHUB_ACTION_PATH/packages/cli/dist/action.cjs" sarif

    - name: Send the findings to code scanning
      id: upload
      if: steps.fit.outcome == 'success'
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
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
