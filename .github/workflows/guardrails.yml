name: Forge Guardrails
on:
  pull_request:
  merge_group:
  push:
    branches: ["main"]
permissions: {}
jobs:
  guardrails:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read # comments that confirm a waiver
      security-events: write # the SARIF upload
      actions: read # the SARIF upload, in a private repository
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        id: forge
        with:
          scope: ${{ github.event_name == 'push' && 'all' || 'changed' }}
          # waiver-trust: peer # for teams: nobody confirms their own waiver
      - uses: github/codeql-action/upload-sarif@v4
        # Runs after a block too; an error leaves no file.
        if: ${{ !cancelled() && steps.forge.outputs.sarif-file != '' && github.event_name != 'merge_group' }}
        continue-on-error: true # a private repository needs Code Security
        with:
          sarif_file: ${{ steps.forge.outputs.sarif-file }}
