name: d3d12-audit
description: Finds Direct3D 12 reference leaks, and uploads them to GitHub code scanning.

inputs:
  database:
    description: A solution, a .vcxproj, the folder of compile_commands.json, or . to have the build found.
    default: build
  arguments:
    description: More arguments for d3d12-audit, one on each line and without quotes.
    default: ""
  fail-on:
    description: The least severity that fails the step, as for --fail-on. By default every finding does.
    default: ""
  sarif-file:
    description: Where to write the SARIF.
    default: d3d12-audit.sarif
  upload:
    description: Whether to upload the SARIF, which needs the permission security-events write.
    default: "true"
  category:
    description: Tells this upload from others for the same commit, such as those of a matrix.
    default: d3d12-audit
  program:
    description: An installed d3d12-audit. Without one, the release of this action's version is downloaded.
    default: ""
  llvm-version:
    description: 19 or 22, to build d3d12-audit with that LLVM in place of the download. Needs Debian or Ubuntu.
    default: ""

# Inputs reach the scripts through the environment, where the shell cannot take them for code.
runs:
  using: composite
  steps:
    - id: download
      if: inputs.program == '' && inputs.llvm-version == ''
      shell: bash
      env:
        REPOSITORY: ${{ github.server_url }}/${{ github.action_repository }}
      run: |
        status=0
        program=$("${GITHUB_ACTION_PATH//\\//}/scripts/download" "$REPOSITORY" "$RUNNER_TEMP/d3d12-tidy-release") ||
          status=$?
        if ((status == 3)) && command -v apt-get >/dev/null; then
          echo "::warning::There is no release of d3d12-tidy to download, so it is built."
          exit 0
        fi
        echo "program=$program" >>"$GITHUB_OUTPUT"
        exit "$status"

    - id: build
      if: inputs.program == '' && steps.download.outputs.program == ''
      shell: bash
      env:
        LLVM_VERSION: ${{ inputs.llvm-version || '19' }}
      run: |
        BUILD_DIR="$RUNNER_TEMP/d3d12-tidy" "$GITHUB_ACTION_PATH/scripts/build" d3d12-audit \
          -DD3D12_TIDY_BUILD_CLANGD=OFF -DD3D12_TIDY_BUILD_REFERENCE=OFF -DD3D12_TIDY_BUILD_TESTS=OFF

    - id: audit
      shell: bash
      env:
        PROGRAM: ${{ inputs.program }}
        DOWNLOADED: ${{ steps.download.outputs.program }}
        DATABASE: ${{ inputs.database }}
        ARGUMENTS: ${{ inputs.arguments }}
        FAIL_ON: ${{ inputs.fail-on }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        # Git for Windows would take a flag such as /DNAME for a path.
        MSYS2_ARG_CONV_EXCL: "*"
      run: |
        arguments=()
        [[ -z $FAIL_ON ]] || arguments+=("--fail-on=$FAIL_ON")
        while read -r line; do
          [[ -z $line ]] || arguments+=("$line")
        done <<<"$ARGUMENTS"
        status=0
        "${PROGRAM:-${DOWNLOADED:-$RUNNER_TEMP/d3d12-tidy/bin/d3d12-audit}}" \
          "-p=$DATABASE" "--sarif=$SARIF_FILE" "${arguments[@]}" || status=$?
        # Uploading a partial report would close the alerts of the files that it lacks.
        if ((status <= 1)); then echo complete=true >>"$GITHUB_OUTPUT"; fi
        exit "$status"

    - if: ${{ !cancelled() && steps.audit.outputs.complete == 'true' && inputs.upload == 'true' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ inputs.sarif-file }}
        category: ${{ inputs.category }}
