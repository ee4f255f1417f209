# The tools on Windows, linked statically against LLVM's own release.
name: Windows

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tools:
    runs-on: windows-2022
    timeout-minutes: 60
    env:
      LLVM_RELEASE: 22.1.8
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4

      - name: Unpack LLVM
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          mkdir llvm
          gh release download "llvmorg-$LLVM_RELEASE" --repo llvm/llvm-project --output - \
            --pattern "clang+llvm-$LLVM_RELEASE-x86_64-pc-windows-msvc.tar.xz" |
            tar -xJ -C llvm --strip-components=1

      # With the static C runtime, as LLVM's release has.
      - name: Install pugixml
        run: vcpkg install pugixml:x64-windows-static

      - name: Build and install
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $studio = vswhere -latest -property installationPath
          & "$studio/Common7/Tools/Launch-VsDevShell.ps1" -Arch amd64 -SkipAutomaticLocation
          $llvm = "$PWD/llvm".Replace('\', '/')
          $pugixml = "$env:VCPKG_INSTALLATION_ROOT/installed/x64-windows-static".Replace('\', '/')
          cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release "-DCMAKE_PREFIX_PATH=$llvm;$pugixml" `
            "-DCMAKE_C_COMPILER=$llvm/bin/clang-cl.exe" "-DCMAKE_CXX_COMPILER=$llvm/bin/clang-cl.exe" `
            -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreaded `
            -DD3D12_TIDY_BUILD_REFERENCE=OFF -DD3D12_TIDY_BUILD_TESTS=OFF
          cmake --build build
          cmake --install build --prefix installed

      - name: Pack
        run: |
          name=d3d12-tidy-$(scripts/version)-windows-x86_64
          mkdir installed/licenses
          # LLVM is under the same terms as this project.
          cp LICENSE installed/licenses/llvm
          cp "$VCPKG_INSTALLATION_ROOT/installed/x64-windows-static/share/pugixml/copyright" installed/licenses/libpugixml
          cp LICENSE README.md installed
          mv installed "$name"
          cmake -E tar cf "$name.zip" --format=zip "$name"
          rm -r llvm build "$name"
          unzip -q "$name.zip" -d "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/$name/bin" >>"$GITHUB_PATH"

      # This is no developer prompt, so the tools have to find Microsoft's headers.
      - name: The unpacked tools find and fix leaks without LLVM
        run: |
          mkdir "$RUNNER_TEMP/trial"
          cp -r tests/support/Inputs/leaky.cpp tests/audit/Inputs/cases/projects/two-projects-with-pch.bad/* "$RUNNER_TEMP/trial"
          cd "$RUNNER_TEMP/trial"
          d3d12-clangd --version
          d3d12-tidy --fix leaky.cpp -- | tee report
          grep "'fence' is leaked by this early return" report
          d3d12-audit leaky.cpp --
          { d3d12-audit --fix Game.sln || (($? == 1)); } | tee report
          grep "'pacing' is never released" report
          d3d12-audit Game.sln

      - uses: actions/upload-artifact@v4
        with:
          name: d3d12-tidy-windows
          path: d3d12-tidy-*.zip
          if-no-files-found: error
