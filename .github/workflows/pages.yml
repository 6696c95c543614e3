# Publishes the site on GitHub Pages. docs/browser.md says how to turn it on.
name: Pages

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    # The scripts take the libraries and their licences from Debian's packages.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - name: Install what the next step needs
        run: scripts/prepare-container
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Build the site
        run: scripts/web --build-only
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-web/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
