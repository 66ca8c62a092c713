name: Grimoire

on:
  push:
    branches:
      - main
  pull_request:
    # A label can approve the change, and `edited` comes with a new base branch.
    types: [opened, synchronize, reopened, labeled, unlabeled, edited]
  merge_group:

permissions:
  contents: read
  pull-requests: write # For the comment. Labels and reviews need only `read`.
  actions: read # To tell whether a label or a review came after the last push.

jobs:
  grimoire:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0 # The gate compares with the base branch.
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: "22"
      - run: npm ci
      - uses: your-org/grimoire@main
        id: grimoire
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        if: ${{ !cancelled() && steps.grimoire.outputs.reports != '' }}
        with:
          name: grimoire-reports
          path: ${{ steps.grimoire.outputs.reports }}
