# These take no file names: a file named outright would be scanned even when the config excludes it.
- id: forge-secscan
  name: Forge Guardrails secscan
  description: Blocks a commit whose staged files hold a secret or a prompt injection.
  entry: forge-guardrails secscan scan --staged
  language: node
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0

- id: forge-secscan-all
  name: Forge Guardrails secscan (whole tree)
  description: Scans every file, for `pre-commit run --all-files`, where nothing is staged.
  entry: forge-guardrails secscan scan --all
  language: node
  pass_filenames: false
  always_run: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0

- id: forge-overlay-lint
  name: Forge Guardrails overlay lint
  description: Checks each agent's permission files against the deny-list.
  entry: forge-guardrails overlay lint
  language: node
  pass_filenames: false
  files: ^(\.(forge|claude|opencode|gemini|qwen|codex|vscode)/|\.github/(hooks|copilot)/|opencode\.jsonc?$)
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: 3.2.0
