name: Release

# Obsidian wants the bare version as the tag. The npm packages get tags of the form name@version.
on:
  push:
    tags: ["[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write # the release and the packages' tags
      id-token: write # provenance and attestation
      attestations: write
    env:
      TURBO_TELEMETRY_DISABLED: 1
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24

      - name: Check that the tag is the manifest's version
        run: |
          version=$(jq -r .version manifest.json)
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but manifest.json says $version."
            exit 1
          fi

      - name: Name this repository in each package
        run: node scripts/set-repository.js "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"

      - run: npm run build

      - uses: actions/attest-build-provenance@v3
        with:
          subject-path: |
            apps/obsidian-plugin/dist/main.js
            apps/obsidian-plugin/dist/manifest.json
            apps/obsidian-plugin/dist/styles.css

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          PNPM_CONFIG_PROVENANCE: "true"
        run: |
          if [ -n "$NPM_TOKEN" ]; then
            registry=$(npm config get registry)
            npm config set "${registry#*:}:_authToken" "$NPM_TOKEN"
          fi
          git config user.name "github-actions[bot]"
          git config user.email "github-actions[bot]@users.noreply.github.com"
          npm run release

      # Even after a failure: a second run does not tag what the first one published.
      - name: Push the tags of the published packages
        if: ${{ !cancelled() }}
        run: git push origin "refs/tags/@delta-bridge/*:refs/tags/@delta-bridge/*"
