name: test
on:
  pull_request:
  push: {branches: [main]}
permissions: {contents: read}
jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix: {node: [20, 24]}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - run: sudo apt-get update && sudo apt-get install --yes docker-registry
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
          echo "$(go env GOPATH)/bin" >>"$GITHUB_PATH"
      - run: npm ci
      - run: npm run lint && npm run typecheck
      - name: Check that the generated files match the source
        run: npm run bundle && test -z "$(git status --porcelain --untracked-files=all)"
      - run: npm test
      - run: npm run test:kind

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: The example passes
        uses: ./
        with:
          chart: examples/widget-operator/v2
          from: examples/widget-operator/v1
      - name: An incident fails
        id: incident
        continue-on-error: true
        uses: ./
        with:
          chart: e2e/incidents/templates-to-crds-dir/to
          from: e2e/incidents/templates-to-crds-dir/from
          manager: helm
          scenario: upgrade
      - run: test "$RESULT" = "failure failed fail"
        env:
          RESULT: ${{ steps.incident.outcome }} ${{ steps.incident.outputs.gate }} ${{ steps.incident.outputs.verdict }}
