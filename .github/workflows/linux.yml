name: Linux

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      # Without Git, the checkout would be an archive and not a repository.
      - run: apt-get update && apt-get install -y ca-certificates git pipx
      # Debian 12 has no ruff.
      - run: PIPX_BIN_DIR=/usr/local/bin pipx install ruff
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # The reader of Visual Studio projects is tested against its MSBuild.
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x
        env:
          DOTNET_CLI_TELEMETRY_OPTOUT: 1
          DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: 1
      - run: .ci/run
