# The proof that only Windows can give: WARP, with the Direct3D 12 debug layer counting the live objects.
name: WARP

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  warp:
    name: ${{ matrix.compiler }}
    runs-on: windows-2022
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { compiler: MSVC, toolset: v143 }
          - { compiler: clang-cl, toolset: ClangCL }
    # A step fails with the exit status of its last program, so each program has a step of its own.
    steps:
      - uses: actions/checkout@v4

      - name: Install the debug layer
        shell: powershell
        run: |
          if (-not (Test-Path "$env:SystemRoot\System32\d3d12SDKLayers.dll")) {
            Add-WindowsCapability -Online -Name Tools.Graphics.DirectX~~~~0.0.1.0
          }

      - name: Configure
        run: cmake -S reference -B build -A x64 -T ${{ matrix.toolset }}

      - name: Build
        run: cmake --build build --config Release --parallel

      - name: No failure leaves an object alive
        run: build\bin\mipgen --sweep --require-debug-layer

      - name: Nor do 1,000 chains
        run: build\bin\mipgen --repeat 1000 --require-debug-layer

      - name: The debug layer itself reports the leaks of the unfixed generator
        run: |
          $PSNativeCommandUseErrorActionPreference = $false
          $lines = build\bin\mipgen-leaky --sweep --require-debug-layer
          $status = $LASTEXITCODE
          $lines
          if ($status -ne 1) { throw "expected exit status 1, got $status" }
          if (-not ($lines -match '^adapter: WARP')) { throw 'the adapter was not WARP' }
          if (-not ($lines -match 'otherwise wrong: 0$')) { throw 'a run did something worse than leak' }
          foreach ($type in 'RootSignature', 'PipelineState', 'DescriptorHeap', 'Resource', 'CommandAllocator', 'Fence') {
            if (-not ($lines -match "^ +debug layer: .*Live ID3D12$type")) { throw "the debug layer named no ID3D12$type" }
          }
          exit 0
