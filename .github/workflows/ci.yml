name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, .ci/run-slow]
    steps:
      - uses: actions/checkout@v4
        with:
          # The guards compare with the released commit.
          fetch-depth: 0
      - run: rustup default 1.95
      - run: ${{ matrix.script }}
        env:
          CHROMIUM: google-chrome
