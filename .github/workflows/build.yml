name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-latest
            image: Gridhall/bin/gridhall
          - system: windows-latest
            image: Gridhall/gridhall-cli.exe
          - system: macos-latest
            image: Gridhall.app/Contents/MacOS/Gridhall
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Install the libraries that JavaFX and Java link against
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq dpkg-dev fonts-dejavu-core libasound2t64 libgtk-3-0t64 libxtst6

      - name: Lint
        if: runner.os == 'Linux'
        run: mvn -B -Plint,packages test-compile

      - name: Test, and make the packages
        run: mvn -B -Ppackages verify

      - name: Play from the start script
        env:
          START: launcher/target/gridhall/bin/gridhall${{ runner.os == 'Windows' && '.cmd' || '' }}
        run: '"$START" autoplay othello --levels easy --time 0.01 --json | grep ''"over":true'''

      - name: Play from the image
        env:
          START: packages/target/work/image/${{ matrix.image }}
        run: '"$START" autoplay othello --levels easy --time 0.01 --json | grep ''"over":true'''

      # Every system makes the same zips; those from Linux are kept.
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ runner.os }}
          path: packages/target/dist/${{ runner.os == 'Linux' && '*' || '*-with-java.*' }}
          if-no-files-found: error
          compression-level: 0
