# Copy to .github/workflows/attest.yml. The job that runs the tests has no key, and the job that has it runs no test.
name: Attest

on:
  push:
    branches: [main]
  # To go on from a commit that the gate refused and that you accept, such as a change of policy.
  workflow_dispatch:
    inputs:
      base:
        description: The commit to compare with.
        required: true

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      actions: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 22
      - run: npm ci # Whatever your tests need.

      # Not the commit before this push: that one may have been refused.
      - name: Find the last commit that was attested
        id: last
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha=$(gh run list --workflow attest.yml --branch main --status success --limit 1 --json headSha --jq '.[].headSha')
          echo "sha=$sha" >> "$GITHUB_OUTPUT"

      # Name your copy of the Grimoire repository, and pin a commit.
      - uses: your-org/grimoire@main
        id: grimoire
        with:
          base: ${{ inputs.base || steps.last.outputs.sha || github.event.before }}
          attest: true

      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: verdict
          path: ${{ steps.grimoire.outputs.reports }}/gate-1.intoto.json

  sign:
    needs: gate
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: attestation # It holds the secret. Let only main deploy to it.
    steps:
      # Grimoire alone, never the project. A private copy needs a token that can read it.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: your-org/grimoire
          ref: main
          path: grimoire
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 22
      - run: node grimoire/scripts/build.mjs cli
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: verdict
          path: verdict

      - name: Sign
        env:
          GRIMOIRE_SIGNING_KEY: ${{ secrets.GRIMOIRE_SIGNING_KEY }}
        run: node grimoire/packages/cli/dist/grimoire.cjs attest sign verdict/gate-1.intoto.json --commit "$GITHUB_SHA"

      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: attestation
          path: verdict/gate-1.intoto.json
