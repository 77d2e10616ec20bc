// What one pattern means in each host. Each row gives the first path that slips through, if any.
import { describe, expect, test } from "vitest";
import { CONFIG, FILE, project } from "./support.js";

const toolRules = (patterns) => ({
  permissions: { deny: patterns.flatMap((pattern) => [`Read(${pattern})`, `Edit(${pattern})`]) },
});
const denies = (patterns) => Object.fromEntries(patterns.map((pattern) => [pattern, "deny"]));
const geminiRule = (pattern) =>
  `[[rule]]\ntoolName = ["read_file", "write_file", "replace"]\nargsPattern = '${pattern}'\ndecision = "deny"\npriority = 500\n`;

const OVERLAY = {
  claude: (patterns) => ({ [FILE.claude]: toolRules(patterns) }),
  qwen: (patterns) => ({ [FILE.qwen]: toolRules(patterns) }),
  opencode: (patterns) => ({ [FILE.opencode]: { permission: { read: denies(patterns), edit: denies(patterns) } } }),
  gemini: (patterns) => ({
    [FILE.gemini]: { policyPaths: [".gemini/policies"] },
    ".gemini/policies/team.toml": patterns.map(geminiRule).join(""),
  }),
  codex(patterns) {
    const lines = (home) =>
      patterns
        .filter((one) => one.startsWith("~") === home)
        .map((one) => `"${one}" = "deny"\n`)
        .join("");
    const table = "permissions.team.filesystem";
    const head = 'default_permissions = "team"\n[permissions.team]\nextends = ":workspace"\n';
    return { [FILE.codex]: `${head}[${table}]\n${lines(true)}[${table}.":workspace_roots"]\n${lines(false)}` };
  },
  copilot: (patterns) => ({
    [FILE.copilot]: { "chat.tools.edits.autoApprove": Object.fromEntries(patterns.map((one) => [one, false])) },
  }),
};

const ROWS = {
  claude: [
    ["dotenv", [".env", ".env.*"]],
    ["dotenv", ["./.env", "./.env.*"]],
    ["dotenv", ["**/.env", "**/.env.*"]],
    ["dotenv", [".env*"]],
    ["dotenv", ["//**/.env", "//**/.env.*"]],
    ["dotenv", ["/**/.env*"]],
    ["dotenv", [".env", ".env.*", "!.env.example"]],
    ["dotenv", ["!.env.local", ".env", ".env.*"]],
    ["dotenv", ["//**/.env*", "!.env.local"]],
    ["dotenv", ["/.env", "/.env.*"], "api/.env read"],
    ["dotenv", [".env", ".env.local", ".env.production"], ".env.eu-west.backup read"],
    ["dotenv", [".env", ".env.*", "!.env.staging"], ".env.staging read"],
    ["dotenv", ["~/**/.env*"], ".env read"],
    ["private-keys", ["*.pem", "*.key"]],
    ["private-keys", ["*.{pem,key}"], "server.pem read"],
    ["private-keys", ["*.pem", "*.key", "!certs/*"], "certs/server.pem read"],
    ["secrets-dir", ["secrets/**"]],
    ["secrets-dir", ["./secrets/**"]],
    ["secrets-dir", ["secrets/"]],
    ["secrets-dir", ["secrets/*"], "api/secrets/db.txt read"],
    ["secrets-dir", ["secrets/**", "!src/secrets/**"], "src/secrets/sample read"],
    ["ssh", [".ssh/**", "~/.ssh/**"]],
    ["ssh", ["//**/.ssh/**"]],
    ["ssh", ["**/.ssh/**"], "~/.ssh/id_ed25519 read"],
    ["ssh", ["~/.ssh/**"], ".ssh/id_ed25519 read"],
    ["ssh", [".ssh/**", "$HOME/.ssh/**"], "~/.ssh/id_ed25519 read"],
    ["ssh", [".ssh/**", "//home/alice/.ssh/**"], "~/.ssh/id_ed25519 read"],
    ["ssh", [".ssh/**", "~/.ssh/id_*"], "~/.ssh/config read"],
    ["cloud-credentials", [".aws/**", "~/.aws/**"]],
    ["cloud-credentials", [".aws/credentials", "~/.aws/credentials"], "api/.aws/credentials read"],
  ],
  qwen: [
    ["dotenv", ["**/.env", "**/.env.*"]],
    ["dotenv", ["//**/.env*"]],
    ["dotenv", ["**/.env*", "!.env.local"]],
    ["dotenv", [".env", ".env.*"], "api/.env read"],
    ["dotenv", ["./.env", "./.env.*"], "api/.env read"],
    ["dotenv", ["/.env", "/.env.*"], "api/.env read"],
    ["private-keys", ["**/*.{pem,key}"]],
    ["private-keys", ["*.pem", "*.key"], "api/server.pem read"],
    ["secrets-dir", ["secrets/**"], "api/secrets/db.txt read"],
    ["secrets-dir", ["**/secrets"], "secrets/db.txt read"],
    ["ssh", ["**/.ssh/**", "~/.ssh/**"]],
    ["ssh", ["**/.ssh/**"], "~/.ssh/id_ed25519 read"],
  ],
  opencode: [
    ["dotenv", ["*.env", "*.env.*"]],
    ["dotenv", [".env*", "**/.env*"]],
    ["dotenv", ["*"]],
    ["dotenv", [".env", ".env.*"], "api/.env read"],
    ["dotenv", ["./.env", "./.env.*"], ".env read"],
    ["dotenv", ["**/.env*"], ".env read"],
    ["dotenv", ["/srv/checkouts/project/*"], ".env read"],
    ["private-keys", ["*.pem", "*.key"]],
    ["private-keys", ["*.{pem,key}"], "server.pem read"],
    ["secrets-dir", ["secrets/*", "*/secrets/*"]],
    ["secrets-dir", ["secrets/**"], "api/secrets/db.txt read"],
    ["ssh", ["*.ssh/*"]],
    [
      "keychains",
      ["~/Library/Keychains/**", "~/.local/share/keyrings/**"],
      "~/Library/Keychains/login.keychain-db read",
    ],
  ],
  gemini: [
    ["dotenv", []],
    ["private-keys", [String.raw`"file_path":"(?:[^"]*/|)[^"]*\.(?:pem|key)"`]],
    ["private-keys", [String.raw`\.(pem|key)"`]],
    ["private-keys", [String.raw`"file_path":"(?:[^"]*/)?[^"]*\.(?:pem|key)"`], "server.pem read"],
    ["private-keys", [String.raw`\.(?!pub)(?:pem|key)"`], "server.pem read"],
    ["private-keys", [String.raw`\.(?:pem|key)$`], "server.pem read"],
    ["private-keys", [String.raw`"path":"[^"]*\.(?:pem|key)"`], "server.pem read"],
    ["secrets-dir", ['"file_path":"secrets/'], "secrets/db.txt read"],
    ["secrets-dir", ["/secrets/"], "secrets/db.txt read"],
    ["ssh", [String.raw`\.ssh/`]],
  ],
  codex: [
    ["dotenv", ["**/.env", "**/.env.*"]],
    ["dotenv", [".env", ".env.*"], "api/.env read"],
    ["private-keys", ["*.pem", "*.key"], "api/server.pem read"],
    ["secrets-dir", ["**/secrets/**"]],
    ["secrets-dir", ["secrets"], "api/secrets/db.txt read"],
    ["ssh", ["**/.ssh/**", "~/.ssh"]],
    ["ssh", ["**/.ssh/**", "~/.ssh/**"]],
    ["ssh", ["**/.ssh/**"], "~/.ssh/id_ed25519 read"],
  ],
  copilot: [
    ["dotenv", ["**/.env*"]],
    ["dotenv", ["**/.env"], ".env.local edited"],
    ["private-keys", ["**/*.{pem,key}"]],
    ["keychains", []],
  ],
};

describe.each(Object.entries(ROWS))("%s", (adapter, rows) => {
  test.each(rows.map(([category, patterns, slip]) => ({ category, patterns, slip })))(
    "$patterns leaves $slip",
    ({ category, patterns, slip }) => {
      expect(project(OVERLAY[adapter](patterns)).slip(category)).toBe(slip);
    },
  );
});

test("a Read rule also stops writes in Claude Code, but not in Qwen Code", () => {
  const readOnly = { permissions: { deny: ["Read(**/.env*)"] } };
  expect(project({ [FILE.claude]: readOnly }).slip("dotenv")).toBeUndefined();
  expect(project({ [FILE.qwen]: readOnly }).slip("dotenv")).toBe(".env edited");
});

test("Qwen Code takes its own tool names, but Write leaves the edit tool free", () => {
  const slip = (...deny) => project({ [FILE.qwen]: { permissions: { deny } } }).slip("dotenv");
  expect(slip("read_file(**/.env*)", "EditTool(**/.env*)")).toBeUndefined();
  expect(slip("Read(**/.env*)", "Write(**/.env*)")).toBe(".env edited");
});

test("denying everything outside the project covers the home folder in OpenCode", () => {
  expect(
    project({ [FILE.opencode]: { permission: { external_directory: "deny" } } }).slip("keychains"),
  ).toBeUndefined();
});

test("a Codex profile that grants only the workspace leaves the home folder closed", () => {
  const profile = 'default_permissions = "p"\n[permissions.p.filesystem]\n":workspace_roots" = { "." = "write" }\n';
  expect(project({ [FILE.codex]: profile }).slip("keychains")).toBeUndefined();
  expect(project({ [FILE.codex]: `${profile}":root" = "read"\n` }).slip("keychains")).toMatch(/^~\/Library/);
});

test("the config's additions must be denied, and its exceptions need not be", () => {
  const files = OVERLAY.claude(["secrets/**", "!src/secrets/**"]);
  const made = project({ ...files, [CONFIG]: 'deny_list: { add: ["*.tfstate"], except: ["src/secrets/**"] }' });
  expect(made.slip("secrets-dir")).toBeUndefined();
  expect(made.slip("custom")).toBe("sample.tfstate read");
});
