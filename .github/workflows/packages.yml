# Builds the downloads for the three systems. This workflow has not been run yet.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: packaging/portable
        shell: bash -leo pipefail {0}
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/slipway-*.tar.xz
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: pacman --sync --needed --noconfirm - <packaging/windows/packages.txt
      - run: packaging/windows/package
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/slipway-*-windows-*
          if-no-files-found: error

  macos:
    # Apple's C++ library has std::jthread from Xcode 26 on.
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja pkgconf qt qtkeychain libssh2 libarchive libvterm tl-expected tomlplusplus
      - run: |
          cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix libarchive)"
          cmake --build --preset release
          cmake --install build/release --prefix build/macos
          macdeployqt build/macos/Slipway.app -executable=build/macos/Slipway.app/Contents/MacOS/slipway-cli -codesign=- -dmg
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/macos/Slipway.dmg
          if-no-files-found: error
