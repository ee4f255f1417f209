# The tools on Windows, linked statically against LLVM's own release.
name: Windows

on:
  push:
  pull_request:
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

      - name: The installed tools find and fix a leak without LLVM
        run: |
          rm -r llvm build
          cp tests/support/Inputs/leaky.cpp .
          installed/bin/d3d12-clangd --version
          installed/bin/d3d12-tidy --checks='-*,d3d12-*' --warnings-as-errors=-* --fix leaky.cpp -- | tee report
          grep "'fence' is leaked by this early return" report
          installed/bin/d3d12-audit leaky.cpp --

      - uses: actions/upload-artifact@v4
        with:
          name: d3d12-tidy-windows
          path: installed
