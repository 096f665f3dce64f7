name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The script installs system packages as root, on the oldest Node that a clone supports.
    container: node:20-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      # The checkout belongs to another user than the container's, and the package tests clone it.
      - run: git config --global --add safe.directory "*"
      - run: bash .ci/run
