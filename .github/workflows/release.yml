name: Release

# Builds and tries the files of a release, and keeps them as artifacts. It publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { system: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { system: macos-15-intel, target: x86_64-apple-darwin }
          - { system: macos-15, target: aarch64-apple-darwin }
          - { system: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable
      # In an environment of its own, so that its ziglang cannot stand in for the wheel's extra.
      - name: Build the wheel
        run: |
          python -m venv target/builder
          # shellcheck disable=SC1090
          source target/builder/*/activate
          python -m pip install 'maturin[zig]>=1.9,<2'
          # Zig links against an old glibc, so the program runs on old distributions too.
          [ "$RUNNER_OS" = Linux ] && set -- --zig --compatibility manylinux2014
          maturin build --release --strip --target "$TARGET" --out dist "$@"
      - name: Install it and judge with it
        run: python .ci/try_wheel.py dist/*.whl target/trial
      - name: Pack the same program in an archive
        run: |
          name=floodline-$TARGET
          python -m zipfile --extract dist/*.whl target/unpacked
          mkdir "$name"
          cp target/unpacked/*.data/scripts/floodline* README*.md "$name"
          cp -R target/unpacked/*.dist-info/licenses "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            if grep -qai vcruntime140 "$name/floodline.exe"; then
              echo "The program needs Microsoft's runtime." && exit 1
            fi
            python -m zipfile --create "dist/$name.zip" "$name"
          else
            chmod +x "$name/floodline"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
          "./$name/floodline" solve fire examples/fire.in
      - name: Build the Python library, and test it
        run: |
          # shellcheck disable=SC1090
          source target/builder/*/activate
          [ "$RUNNER_OS" = Linux ] && set -- --zig --compatibility manylinux2014
          maturin build --release --target "$TARGET" --out dist --manifest-path crates/floodline-grid/Cargo.toml "$@"
          python -m pip install "$(echo dist/floodline_grid-*.whl)" pytest
          python -m pytest crates/floodline-grid/tests/test_arguments.py
      - uses: actions/upload-artifact@v4
        with:
          name: part-${{ matrix.target }}
          path: dist

  checksums:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: part-*
          merge-multiple: true
      - run: sha256sum floodline* >SHA256SUMS
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: .
