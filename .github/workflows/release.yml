# On a tag: the program for three systems, the Python wheels, and the browser's page.
# The repository's Pages must be set to deploy from GitHub Actions, and to allow that from tags.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  programs:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, platform: linux-x86_64, program: snake }
          - { os: windows-latest, platform: windows-x86_64, program: snake.exe }
          - { os: macos-latest, platform: macos-arm64, program: snake }
    runs-on: ${{ matrix.os }}
    env:
      # Windows then needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo build --locked --release
      - run: .ci/archive target/release/${{ matrix.program }} ${{ matrix.platform }} dist
      - run: .ci/wheel dist
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.platform }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: web/build
      - run: |
          mkdir site
          cp target/web/index.html site
          cp target/web/index.html smart-snake.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - uses: actions/upload-artifact@v4
        with:
          name: download-page
          path: smart-snake.html

  release:
    needs: [programs, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
