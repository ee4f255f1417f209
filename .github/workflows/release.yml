# Publishes the downloads of a tag vVERSION. scripts/download relies on their names.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(scripts/version)"
      - run: apt-get update && apt-get install -y --no-install-recommends binutils strace
      - run: scripts/build -DD3D12_TIDY_BUILD_CLANGD=OFF -DD3D12_TIDY_BUILD_REFERENCE=OFF archive
      - run: ctest --test-dir build --output-on-failure --no-tests=error -R '^package-archive$'
      - uses: actions/upload-artifact@v4
        with:
          name: d3d12-tidy-linux
          path: build/d3d12-tidy-*.tar.gz
          if-no-files-found: error

  windows:
    uses: ./.github/workflows/windows.yml

  publish:
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum d3d12-tidy-* >SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes d3d12-tidy-* SHA256SUMS
