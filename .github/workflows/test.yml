name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:
    inputs:
      is-release:
        description: Whether only Linux on x86-64 must pass, so that no other platform holds up the rest
        type: boolean

permissions: {}

concurrency:
  group: test-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    name: Lint and packaging
    # Later images are built for x86-64-v3, so their Python cannot start on the old processors that qemu emulates.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.12"
      - name: Install micromamba with the runner's conda
        run: |
          "$CONDA/bin/conda" create -qy -p "$RUNNER_TEMP/mamba" --override-channels -c conda-forge micromamba
          sudo ln -s "$RUNNER_TEMP/mamba/bin/micromamba" /usr/local/bin/micromamba
      - run: .ci/run

  sanitizers:
    name: Sanitizers and emulated AVX-512
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.12"
      - run: .ci/platforms avx512 sanitizers

  tests:
    name: Python ${{ matrix.python }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    continue-on-error: ${{ inputs.is-release == true && matrix.os != 'ubuntu-24.04' }}
    # Each step has its own limit, since a job that runs out of time is cancelled, and that would stop a release.
    timeout-minutes: 60
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04]
        python: ["3.10", "3.11", "3.12", "3.13", "3.14", "3.14t", "3.15"]
        # `backend` is given where every such runner has the same best kernel.
        include:
          - { os: ubuntu-24.04-arm, python: "3.14", backend: neon }
          - { os: windows-latest, python: "3.14" }
          - { os: windows-11-arm, python: "3.14", backend: neon }
          - { os: macos-15-intel, python: "3.14", backend: avx2 }
          - { os: macos-latest, python: "3.14", backend: neon }
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install ".[test]"
        timeout-minutes: 15
      - run: python tests/check_install.py ${BACKEND:+"$BACKEND"}
        timeout-minutes: 10
        shell: bash
        env:
          BACKEND: ${{ matrix.backend }}
      - run: python -m pytest
        timeout-minutes: 30
