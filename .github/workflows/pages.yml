name: Pages

# Checks each push to main, and then publishes the site. Pages names a deployment after
# the commit of the event, and ignores a name that it has seen (actions/deploy-pages#383).
# So the push itself must be the event, and its commit the one that is built.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# Whole runs take turns, so that an older commit's slow checks cannot end after a newer one's.
concurrency: pages

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  publish:
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: deploy
        uses: actions/deploy-pages@v5
