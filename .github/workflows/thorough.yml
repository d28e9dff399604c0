name: Thorough

# The ordinary tests replay the same few examples. These draw new ones, and check that the tests catch the mutants.
on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions: {}

concurrency:
  group: thorough

jobs:
  thorough:
    name: ${{ matrix.command }}
    runs-on: ubuntu-24.04
    timeout-minutes: 300
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        command:
          - pytest -o faulthandler_timeout=7200
          - bench.compare_cpsat
          - bench.compare_cpsat --rules --each 40
          - bench.confirm_tours
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.12"
      - run: python -m pip install ".[test,bench]"
      - run: xargs python -m <<<"$COMMAND"
        env:
          COMMAND: ${{ matrix.command }}
          HYPOTHESIS_PROFILE: thorough

  # The tests run once for each mutant, so they keep to their ordinary examples.
  mutants:
    runs-on: ubuntu-24.04
    timeout-minutes: 300
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.12"
      - run: python -m pip install ".[test]"
      - run: python -m tests.mutation
