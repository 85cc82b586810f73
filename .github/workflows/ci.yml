name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# A new push replaces a pull request's run. A run on main may be publishing, so it is left to finish.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - name: Provide micromamba, which installs actionlint and the search engines
        uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/hybrid
          key: models-${{ hashFiles('packages/models/src/testing/fixtures/reference.json') }}
      - run: .ci/run
        env:
          HYBRID_ONLINE: "1"

  changeset:
    if: github.event_name == 'pull_request' && github.head_ref != 'changeset-release/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: pnpm install --frozen-lockfile --filter .
      - name: A change to a published package needs a changeset (npm run changeset)
        run: pnpm changeset status --since "origin/$GITHUB_BASE_REF"

  release:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: pnpm install --frozen-lockfile --filter .
      - name: Have the default registry take its token from NPM_TOKEN
        run: |
          registry=$(npm config get registry)
          echo "${registry#*:}:_authToken=\${NPM_TOKEN}" >> ~/.npmrc
      # The action's major version goes with that of @changesets/cli: v2 for 3.
      - name: Open the pull request with the next versions, or publish them once it is merged
        uses: changesets/action@v2
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          publish-script: npm run release
          commit-message: Version the packages
          pr-title: Version the packages
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
