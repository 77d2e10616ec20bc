name: Release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
permissions: {}
concurrency: release
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Build, check dist/ and test
        run: .ci/run
      - name: Check that the tag is the version
        run: |
          test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
          test "$GITHUB_REF_NAME" = "v$(node dist/forge.cjs --version)"

  # Runs none of the project's code or dependencies, since it may write.
  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # the release and the major tag
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Move the major tag
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          if gh api --silent "repos/$GH_REPO/git/ref/tags/$major"; then
            gh api --silent --method PATCH "repos/$GH_REPO/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --silent "repos/$GH_REPO/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
      - name: Publish the release
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
