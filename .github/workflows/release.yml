name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # builds everything and publishes nothing

permissions: {}

concurrency:
  group: release-${{ github.ref }}

jobs:
  test:
    name: Test
    # actionlint does not know the newer syntax that zizmor prefers.
    uses: ./.github/workflows/test.yml # zizmor: ignore[self-repository]
    with:
      is-release: true
    permissions:
      contents: read

  sdist:
    name: Source distribution
    runs-on: ubuntu-24.04
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.14"
      - name: Check the tag against the version and the changelog
        if: github.event_name == 'push'
        run: python .ci/check_tag.py "$GITHUB_REF_NAME"
      - run: python .ci/link_readme.py "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" "$GITHUB_SHA"
      - run: python -m pip install build && python -m build --sdist
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: dist-sdist
          path: dist/*.tar.gz
          if-no-files-found: error

  # Each job makes one part of the release. A part that fails is left out, and holds up no other.
  wheels:
    name: Wheels for ${{ matrix.part }}
    needs: sdist
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { part: manylinux-x86_64, os: ubuntu-24.04, libc: manylinux }
          - { part: musllinux-x86_64, os: ubuntu-24.04, libc: musllinux }
          - { part: manylinux-aarch64, os: ubuntu-24.04-arm, libc: manylinux }
          - { part: musllinux-aarch64, os: ubuntu-24.04-arm, libc: musllinux }
          - { part: windows-amd64, os: windows-latest, archs: AMD64 }
          - { part: windows-x86, os: windows-latest, archs: x86 }
          - { part: windows-arm64, os: windows-11-arm }
          - { part: macos-x86_64, os: macos-15-intel }
          - { part: macos-arm64, os: macos-latest }
          - { part: pyodide, os: ubuntu-24.04, platform: pyodide }
          - { part: android-x86_64, os: ubuntu-24.04, platform: android, archs: x86_64 }
          - { part: android-arm64, os: ubuntu-24.04, platform: android, archs: arm64_v8a }
          - { part: ios, os: macos-latest, platform: ios }
          # The Arm runners run 32-bit code natively.
          - { part: linux-armv7l, os: ubuntu-24.04-arm, archs: armv7l }
          - { part: manylinux-ppc64le, os: ubuntu-24.04, archs: ppc64le, libc: manylinux, emulated: true }
          - { part: musllinux-ppc64le, os: ubuntu-24.04, archs: ppc64le, libc: musllinux, emulated: true }
          - { part: manylinux-s390x, os: ubuntu-24.04, archs: s390x, libc: manylinux, emulated: true }
          - { part: musllinux-s390x, os: ubuntu-24.04, archs: s390x, libc: musllinux, emulated: true }
          - { part: manylinux-riscv64, os: ubuntu-24.04, archs: riscv64, libc: manylinux, emulated: true }
          - { part: musllinux-riscv64, os: ubuntu-24.04, archs: riscv64, libc: musllinux, emulated: true }
    steps:
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.14"
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: dist-sdist
          path: dist
      - run: python -m pip install "cibuildwheel==4.4.*"
      - name: Install the emulator
        if: matrix.emulated
        run: sudo apt-get update -qq && sudo apt-get install -qq qemu-user-static
      - name: Let Android's emulator use KVM
        if: matrix.platform == 'android'
        run: sudo chmod 666 /dev/kvm
      - name: Build and test the wheels from the sdist
        timeout-minutes: ${{ matrix.emulated && 330 || 90 }}
        shell: bash
        run: python -m cibuildwheel --platform "$PLATFORM" ${ARCHS:+--archs "$ARCHS"} dist/*.tar.gz
        env:
          PLATFORM: ${{ matrix.platform || 'auto' }}
          ARCHS: ${{ matrix.archs }}
          CIBW_BUILD: cp3*-${{ matrix.libc }}*
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: dist-${{ matrix.part }}
          path: wheelhouse/*.whl
          if-no-files-found: error

  parts:
    name: Choose the parts that are fit to publish
    needs: wheels
    if: ${{ !cancelled() && needs.wheels.result != 'skipped' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: read
    outputs:
      names: ${{ steps.choice.outputs.names }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: dist-*
          path: dist
      - id: choice
        run: python3 .ci/choose_parts.py dist >>"$GITHUB_OUTPUT"

  # The action signs all its files under one certificate, which lasts ten minutes. So each part has a job of its own.
  publish:
    name: Publish ${{ matrix.name }}
    needs: [test, parts]
    if: ${{ !cancelled() && github.event_name == 'push' && needs.test.result == 'success' && needs.parts.result == 'success' }}
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write # trusted publishing
    strategy:
      fail-fast: false
      max-parallel: 1
      matrix:
        name: ${{ fromJSON(needs.parts.outputs.names) }}
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ matrix.name }}
          path: dist
      - uses: pypa/gh-action-pypi-publish@dc37677b2e1c63e2034f94d8a5b11f265b73ba33 # v1.14.2
        with:
          skip-existing: true # so that a run that is repeated adds only what is missing
