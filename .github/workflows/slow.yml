name: slow
on:
  schedule: [{cron: '17 3 * * 0'}]
  workflow_dispatch:
permissions: {contents: read}
jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      files: ${{ steps.list.outputs.files }}
    steps:
      - uses: actions/checkout@v7
      # Left out: check-real and manifests-real, which need the controllers' programs, as CONTRIBUTING.md describes.
      - id: list
        run: |
          files=$(git ls-files 'e2e/*.test.ts' ':!*-real.test.ts' | jq --raw-input --null-input --compact-output '[inputs]')
          echo "files=$files" >>"$GITHUB_OUTPUT"

  test:
    needs: list
    name: ${{ matrix.file }}
    runs-on: ubuntu-latest
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        file: ${{ fromJSON(needs.list.outputs.files) }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: sudo apt-get update && sudo apt-get install --yes docker-registry
      - run: npm ci
      - run: npm run test:slow -- "$FILE"
        env:
          FILE: ${{ matrix.file }}
