/** Files that agents load as instructions: all that they say is addressed to a model. */
export const AGENT_FILE =
  /(?:^|\/)(?:(?:agents?|claude|gemini|qwen|skill|copilot-instructions)(?:\.\w+)?\.md|\.(?:cursor|windsurf|cline|roo)rules|llms(?:-full)?\.txt)$|\.(?:mdc|(?:instructions|prompt|agent|chatmode)\.md)$|(?:^|\/)\.(?:claude|cursor|gemini|qwen|codex|opencode|windsurf|clinerules|roo|kiro|agents|continue|junie|amazonq)\/.*\.(?:md|txt|toml)$/i;
