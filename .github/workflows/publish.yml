# Publishes the site to GitHub Pages, and attaches xiti-site.zip to each release. See docs/hosting.md.
# Untried: actionlint passes it, but it has never run on GitHub.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:
  release:
    types: [published]

permissions: {}

# Runs take turns, so that an older site never lands on top of a newer one.
concurrency: publish-${{ github.ref }}

jobs:
  build:
    # Never for a release, since the github-pages environment refuses tags. Nor for a push where Pages is off.
    if: github.event_name == 'workflow_dispatch' || (github.event_name == 'push' && github.event.repository.has_pages)
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      # Where Pages is off, this says so before the long build.
      - uses: actions/configure-pages@v6
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  zip:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          # scripts/package has Cargo clone this checkout, so it must not be shallow.
          fetch-depth: 0
      - run: scripts/package
      - run: gh release upload "$GITHUB_REF_NAME" target/xiti-site.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
