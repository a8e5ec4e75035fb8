name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # The guards compare with the released commit.
          fetch-depth: 0
      - run: rustup default 1.95
      - run: .ci/run
        env:
          CHROMIUM: google-chrome
