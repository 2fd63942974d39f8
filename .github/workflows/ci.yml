name: Test and release

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: bash .ci/run
      - run: npm run check:install
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: .cache/playwright
          include-hidden-files: true
          if-no-files-found: ignore

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Check the tag, then build and check the archive
        run: npm run release
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/quatuor.zip dist/quatuor/system.json --verify-tag --generate-notes
