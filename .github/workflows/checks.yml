name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  everything:
    name: Every check, on Linux with Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run
        env:
          CHROMIUM_PATH: /usr/bin/google-chrome

  quick:
    name: The quick tests, on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # It installs and builds by itself, so this also tries a newcomer's first command.
      - run: npm test
      # Signals, locks and files are what differs most between systems.
      - run: npm run test:slow -- archive backups doctor stopping executable first-start piped-play
