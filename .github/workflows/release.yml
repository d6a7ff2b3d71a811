# Builds the wheels, the binaries and the web page for a tag, and attaches them to a draft release.
# This workflow is linted, but has never been run.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Collect the libraries' licence notices
        run: scripts/notices python >LICENSE-THIRD-PARTY
      - name: Build the wheel
        run: pipx run cibuildwheel==4.4.0 --output-dir dist
      - name: Pack its binary with the licences
        run: |
          python -m zipfile --extract dist/*.whl unpacked
          chmod +x unpacked/*.data/scripts/*
          cp LICENSE-* unpacked/*.data/scripts
          tar -czf "dist/pathproof-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C unpacked/*.data/scripts .
      - name: Build the source distribution
        if: matrix.os == 'ubuntu-latest'
        run: pipx run build --sdist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: web/build
      - run: mkdir dist && cp LICENSE-* dist && cp web/dist/index.html dist/pathproof.html
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: dist

  release:
    needs: [build, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
