// Overlays that only look right, by adapter. Each leaves some of the deny-list open.
const json = JSON.stringify;

/** One list copied to every host untranslated. */
const NAIVE = [".env", "**/.env.*", "*.pem", "/sample.key", "secrets/**", "~/.ssh/**", "**/.aws/credentials"];
const rules = (tool, globs) => globs.map((glob) => `${tool}(${glob})`);
const each = (globs, value) => Object.fromEntries(globs.map((glob) => [glob, value]));

const MISSPELT = [
  ...rules("Write", ["**/*.key"]),
  ...rules("read", ["**/*.pem"]),
  ...rules("Read", ["./.env", "$HOME/.ssh/**", "**/*.{pem,key}", "//**/credentials", "**/secrets", "~/Library/*"]),
  ...rules("Edit", ["**/.env.*", "!.env.local", "api/.ssh/"]),
];

const geminiRule = (toolName, argsPattern, decision, priority) =>
  `[[rule]]\ntoolName = ${json(toolName)}\nargsPattern = '${argsPattern}'\ndecision = "${decision}"\npriority = ${priority}\n`;
const LOADS_POLICIES = json({ policyPaths: [".gemini/policies"] });

const codexProfile = (home, workspace) => `default_permissions = "team"
[permissions.team]
extends = ":workspace"
[permissions.team.filesystem]
${home}
[permissions.team.filesystem.":workspace_roots"]
${Object.entries(workspace)
  .map(([glob, access]) => `${json(glob)} = "${access}"`)
  .join("\n")}
`;

export const WEAK_OVERLAYS = {
  claude: {
    "untranslated globs": { ".claude/settings.json": json({ permissions: { deny: rules("Read", NAIVE) } }) },
    "misspelt rules": { ".claude/settings.json": json({ permissions: { deny: MISSPELT } }) },
    "a comment": { ".claude/settings.json": `// Secrets\n${json({ permissions: { deny: rules("Read", NAIVE) } })}` },
  },
  qwen: {
    "untranslated globs": { ".qwen/settings.json": json({ permissions: { deny: rules("Read", NAIVE) } }) },
    "misspelt rules": { ".qwen/settings.json": json({ permissions: { deny: MISSPELT } }) },
  },
  opencode: {
    "untranslated globs": {
      "opencode.json": json({ permission: { read: each(NAIVE, "deny"), write: each(NAIVE, "deny") } }),
    },
    "a late allow and an agent's override": {
      "opencode.json": json({
        permission: {
          read: { ...each(["*.env", "*.pem", "*secrets/*"], "deny"), "api/*": "allow" },
          edit: { ...each(["*.env", "*.key"], "deny"), "*": "allow", "*.ssh/*": "deny" },
        },
        agent: { build: { permission: { read: { "*.pem": "allow" } } } },
      }),
    },
  },
  gemini: {
    "a policy that never loads": {
      ".gemini/policies/team.toml": geminiRule("read_file", "secrets/", "deny", 900),
      ".geminiignore": "*.pem\n/secrets/prod/\n",
    },
    "a higher allow and an unsafe pattern": {
      ".gemini/settings.json": LOADS_POLICIES,
      ".gemini/policies/team.toml": [
        geminiRule(["read_file", "write_file", "replace"], String.raw`\.pem"|secrets/`, "deny", 500),
        geminiRule("read_file", "api/", "allow", 600),
        geminiRule("read_file", String.raw`"file_path":"(?:[^"]*/)?\.ssh/`, "deny", 900),
      ].join("\n"),
    },
  },
  codex: {
    "untranslated globs": {
      ".codex/config.toml": codexProfile('"~/.ssh" = "deny"', each([".env", "**/.env.*", "*.pem", "secrets"], "deny")),
    },
    "a deeper grant": {
      ".codex/config.toml": codexProfile('"~/.aws/credentials" = "read"', {
        ...each(["secrets", "**/*.key"], "deny"),
        "secrets/prod": "write",
        "api/sample.key": "read",
      }),
    },
  },
};
