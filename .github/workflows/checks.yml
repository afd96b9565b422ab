name: Checks

# The Pages workflow calls this for each push to main, and the Release workflow for each tag.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  make:
    strategy:
      fail-fast: false
      matrix:
        target: [test, test-arm64, test-install]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The version comes from the tags.
      - uses: ./.github/actions/set-up
      - uses: actions/cache@v5
        if: matrix.target == 'test'
        with:
          path: .tools
          key: tools-${{ runner.os }}-${{ hashFiles('Makefile') }}
      - run: make ${{ matrix.target }}

  # Where CI is set, a test fails without the programs that it calls.
  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - name: Install poppler and zbar
        shell: cmd
        run: |
          C:\msys64\usr\bin\pacman --sync --refresh --noconfirm mingw-w64-ucrt-x86_64-poppler mingw-w64-ucrt-x86_64-zbar
          echo C:\msys64\ucrt64\bin>> %GITHUB_PATH%
      - run: go test ./...
        env:
          CGO_ENABLED: "0"

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: brew install poppler zbar parallel
      - run: go test ./...
