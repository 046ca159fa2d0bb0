name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag must be the version
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup default 1.95
      # The runner has every language's tools, and a test fails if one is missing.
      - run: cargo test --locked

  build:
    needs: test
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, flags: --zig --compatibility manylinux2014 }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, flags: --zig --compatibility manylinux2014 }
          - { os: macos-15, target: aarch64-apple-darwin, flags: "" }
          - { os: macos-15-intel, target: x86_64-apple-darwin, flags: "" }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, flags: "" }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # So that it starts on a Windows that lacks Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: rustup default 1.95
      - run: python -m pip install --requirement .ci/wheel-tools.txt
      - run: maturin build --release --target "$TARGET" ${{ matrix.flags }} --out wheels
      - name: Install the wheel, and hunt with it
        run: |
          python -m pip install wheels/*.whl
          snl test testdata/solutions/correct.py
          snl hunt --seed 7 testdata/solutions/overwrites.py >report.txt || [ $? = 1 ]
          grep -F 'Line 21 overwrites' report.txt
      - name: Pack the wheel's binary as a plain archive
        run: |
          name=snl-$GITHUB_REF_NAME-$TARGET
          mkdir archives "$name"
          python -m zipfile --extract wheels/*.whl unpacked
          cp unpacked/*.data/scripts/snl* README.md LICENSE "$name"
          chmod +x "$name"/snl*
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "archives/$name.zip" "$name"
          else
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            wheels
            archives

  publish:
    needs: build
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: wheels
          skip-existing: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes archives/* wheels/*.whl
        env:
          GH_TOKEN: ${{ github.token }}
