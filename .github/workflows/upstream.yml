# Warns when the norm has moved past the revision that Grimoire pins. No commit causes that, so nothing fails.
name: Upstream

on:
  schedule:
    - cron: "17 6 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  upstream:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run build
      - name: Compare the pinned revision with the remote head
        run: |
          status=0
          node packages/cli/dist/grimoire.cjs standard upstream || status=$?
          case $status in
            0) ;;
            1) echo "::warning::No revision of the norm is pinned." ;;
            2) echo "::warning::The norm has moved. Reconcile packages/standard/data, then update the pinned commit." ;;
            *) echo "::warning::The norm's remote could not be read, so the pin is unverified." ;;
          esac
