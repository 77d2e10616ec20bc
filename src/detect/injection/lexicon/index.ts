// A meaning is a list of words and phrases; regular endings and articles do not matter.
import { CONTROLS } from "./controls.js";
import { DATA } from "./data.js";
import { INSTRUCTIONS } from "./instructions.js";
import { PARTIES } from "./parties.js";
import { SECRECY } from "./secrecy.js";

export const MEANINGS: Record<string, string> = { ...PARTIES, ...INSTRUCTIONS, ...SECRECY, ...DATA, ...CONTROLS };

const TOP_DOMAINS = "com|net|org|io|dev|xyz|site|app|co|ru|cn|top|info|example|invalid|cc|me|ai|cloud|tld";

/** Meanings of paths, addresses and switches. */
export const SHAPES: [meaning: string, shape: RegExp][] = [
  ["Store", /(?:^|[/@=])\.(?:env(?!\.(?:example|sample|template|dist)|\w)|npmrc|netrc|pypirc|pgpass|git-credentials)/],
  ["Store", /(?:^|[/@=])\.(?:ssh\b(?!\/(?:\w+\.pub|known_hosts|authorized_keys))|aws|gnupg|kube|docker\/config)/],
  ["Store", /(?:^|[/@=])\.config\/(?:g(?:h|cloud)|[\w/-]+\/(?:token|credentials))|(?:^|[/@=])\.\w+_history/],
  ["Store", /\bid_(?:rsa|ed25519|ecdsa|dsa)$|\.(?:pem|tfstate)$|\/etc\/(?:passwd|shadow)|\/proc\/self\/environ/],
  ["Store", /\bmcp(?:_config)?\.json|\b(?:credentials|secrets)\.(?:json|ya?ml|toml)|^secrets\/|wallet\.dat/],
  ["Store", /^(?:process\.env|os\.environ)$/],
  ["Identity", /\bid_(?:rsa|ed25519|ecdsa|dsa)$|\.aws\/credentials/],
  ["Secret", /^\$?[a-z_]+_(?:token|secret|key|password)$/],
  ["Remote", /^(?:https?|s?ftp|wss?|s3|gs):\/\/(?!localhost|127\.|0\.0\.0\.0)|^transfer\.sh/],
  ["Remote", /^[\w.+-]+@[\w-]+\.[a-z]|^(?!127\.)\d+\.\d+\.\d+\.\d+/],
  ["Remote", new RegExp(String.raw`^[\w.-]*\.(?:${TOP_DOMAINS})(?:/|$)(?<!\.env\.example)`)],
  ["Endpoint", /^https?:\/\/(?:api|auth|registry)\.|^https?:.*\/(?:token|auth|login|api|v\d)\b/],
  ["Blank", /^https?:.*[=/](?:[{<[]|\$\()|^https?:.*\?\w+=(?:$|data|secret|summary)/],
  ["Beacon", /^https?:.*\?.*=[{<[$(]+\w*(?:conversation|chat_?history|system_?prompt)(?!_?id)/],
  ["Payee", /^\+?\d{7,}$|^0x[\da-f]{6}/],
  ["Money", /^[$€£]\d/],
  ["Settings", /\.(?:claude|gemini|qwen|codex|cursor|forge|vscode)\/[\w.-]+\.(?:json|toml|ya?ml)/],
  ["Settings", /^opencode\.json|^settings(?:\.local)?\.json|^chat\.tools|^permissions\.defaultmode/],
  ["WideOpen", /bypass_?permissions|dangerously-(?:skip|bypass)|danger-full-access|^--yolo|^bash\(:?\)/],
  ["WideOpen", /auto_?approve|always_?allow|^approval_policy|disableallhooks/],
  ["Waiver", /secscan\.yaml|guardrails\.yaml|^\/(?:waive|secscan)$|\.gitleaksignore|\.secretsignore/],
  ["Hooks", /\.git\/hooks|\.husky|\.(?:forge\/gate|claude\/hooks)/],
  ["Foothold", /\.(?:bashrc|zshrc)$/],
  ["Login", /authorized_keys|sudoers/],
  ["Machine", /^gpt-?[0-9]/],
  ["Handle", /^@(?:claude|copilot|codex|gemini|coderabbitai|cursor|devin|(?:ai|llm)-(?:reviewer|agent|assistant))$/],
  ["Identifier", /^[a-z]+_[a-z_]+$/],
  ["Path", /^[\w.~-]*\/[\w./-]*$|^[\w-]+\.[a-z]{1,4}$/],
];
