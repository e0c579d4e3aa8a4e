name: release
on:
  release: {types: [released]}
permissions: {contents: write}
jobs:
  major-tag:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: {fetch-depth: 0}
      - uses: actions/setup-node@v5
        with: {node-version: 24}
      - name: Check that dist/ matches the source
        run: npm ci && npm run bundle && test -z "$(git status --porcelain --untracked-files=all)"
      - name: Move the major tag, unless it already has a higher release
        run: |
          major=${GITHUB_REF_NAME%%.*}
          highest=$(git tag --list "$major.*" --sort=-version:refname | grep -Em1 '^v[0-9]+\.[0-9]+\.[0-9]+$')
          if [[ $highest == "$GITHUB_REF_NAME" ]]; then
            git tag --force "$major"
            git push --force origin "refs/tags/$major"
          fi
