name: d3d12-audit
description: Finds Direct3D 12 reference leaks, and uploads them to GitHub code scanning.

inputs:
  database:
    description: The folder of compile_commands.json.
    default: build
  arguments:
    description: More arguments for d3d12-audit, one on each line and without quotes.
    default: ""
  sarif-file:
    description: Where to write the SARIF.
    default: d3d12-audit.sarif
  upload:
    description: Whether to upload the SARIF, which needs the permission security-events write.
    default: "true"
  program:
    description: An installed d3d12-audit. Without one it is built, which needs Debian or Ubuntu.
    default: ""
  llvm-version:
    description: The LLVM to build it with, 19 or 22.
    default: "19"

# Inputs reach the scripts through the environment, where the shell cannot take them for code.
runs:
  using: composite
  steps:
    - id: build
      if: inputs.program == ''
      shell: bash
      env:
        LLVM_VERSION: ${{ inputs.llvm-version }}
      run: |
        BUILD_DIR="$RUNNER_TEMP/d3d12-tidy" "$GITHUB_ACTION_PATH/scripts/build" d3d12-audit \
          -DD3D12_TIDY_BUILD_CLANGD=OFF -DD3D12_TIDY_BUILD_REFERENCE=OFF -DD3D12_TIDY_BUILD_TESTS=OFF

    - id: audit
      shell: bash
      env:
        PROGRAM: ${{ inputs.program }}
        DATABASE: ${{ inputs.database }}
        ARGUMENTS: ${{ inputs.arguments }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        arguments=()
        while read -r line; do
          [[ -z $line ]] || arguments+=("$line")
        done <<<"$ARGUMENTS"
        status=0
        "${PROGRAM:-$RUNNER_TEMP/d3d12-tidy/bin/d3d12-audit}" \
          "-p=$DATABASE" "--sarif=$SARIF_FILE" "${arguments[@]}" || status=$?
        # Uploading a partial report would close the alerts of the files that it lacks.
        if ((status <= 1)); then echo complete=true >>"$GITHUB_OUTPUT"; fi
        exit "$status"

    - if: ${{ !cancelled() && steps.audit.outputs.complete == 'true' && inputs.upload == 'true' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ inputs.sarif-file }}
        category: d3d12-audit
