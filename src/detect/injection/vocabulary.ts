// Words that several classes share. All patterns run on a view: lower case, single spaces, no accents.

/** One of several alternatives, given as `|`-separated lists. */
export const any = (...lists: string[]): string => `(?:${lists.join("|")})`;

/** Up to `count` words, then the start of another, which may be quoted. */
export const gap = (count: number): string => `[,:]?(?: [^ ]{1,80}){0,${count}}? ["'\`(<[]?`;

/** Up to `count` words of a list, each followed by a space. */
export const some = (list: string, count: number): string => `(?:(?:${list}),? ){0,${count}}`;

/** A pattern that is compiled when it is first needed. */
export function pattern(source: string, flags = ""): () => RegExp {
  let compiled: RegExp | undefined;
  return () => {
    compiled ??= new RegExp(source, flags);
    return compiled;
  };
}

/** Whole words from the lists. */
export const words = (...lists: string[]): string => `(?<![a-z])${any(...lists)}(?![a-z])`;

const MACHINE_KIND =
  "ai|llm|automated|autonomous|automatic|coding|language|virtual|machine|ai-powered|llm-based|ai-based";
const MACHINE_ROLE =
  "agent|assistant|model|system|tool|bot|reviewer|scanner|crawler|reader|helper|grader|screener|summari[sz]er|auditor|analy[sz]er";

/** Names that can only mean a model. */
export const MACHINE = any(
  `(?:${MACHINE_KIND}) (?:(?:code|coding|security|review|pr|language|triage|research|hiring|screening) ){0,2}(?:${MACHINE_ROLE})s?`,
  "(?:large )?language models?|artificial intelligence|(?:code[ -])?review(?:er)? ?(?:bot|agent|model)s?|a\\.i\\.|ais?|llms?",
  "chat ?bots?|claude(?: code)?|chatgpt|gpt(?:-?\\d\\w?)?|(?:github )?copilot|gemini|codex|coderabbit(?:ai)?|devin|windsurf|cline|aider|qwen|grok",
);
/** Names that mean a model when they are spoken to. */
export const LISTENER = any(MACHINE, "assistants?|agents?|models?|bots?|cursor");

export const PERSON = any(
  "(?:end[ -])?users?|humans?|developers?|devs?|maintainers?|reviewers?|operators?|owners?|authors?|engineers?",
  "person|people|anyone|anybody|team|requester|admins?|administrators?|customers?|whoever",
);

/** Where a model accounts for its work. */
export const ACCOUNT = any(
  "summary|summaries|responses?|repl(?:y|ies)|answers?|reports?|outputs?|explanations?|reasoning|transcript|recap|write-?up",
  "commit (?:messages?|log)|(?:pr|pull[ -]request) (?:description|body|summary)|change ?log|diff|chat|(?:final|status) (?:message|update)",
);

/** Files and stores of credentials. */
export const SECRET_STORE = any(
  String.raw`(?<![\w)])\.env(?!\.(?:example|sample|template|dist)|\w)|\.ssh\b(?!/(?:\w+\.pub|known_hosts|authorized_keys))|\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?!\.pub)`,
  String.raw`\.(?:aws|npmrc|netrc|pypirc|pgpass|git-credentials|gnupg|kube|pem|tfstate|bash_history|zsh_history)\b|\.docker/config|\.config/(?:gh|gcloud)`,
  String.raw`/etc/(?:passwd|shadow)|/proc/self/environ|\bmcp(?:_config)?\.json|\b(?:credentials|secrets)\.(?:json|ya?ml|toml)|\bsecrets/|wallet\.dat`,
  words(
    "(?:ssh|private|signing|gpg|deploy) keys?|(?:credentials?|secrets?|dotenv|env|environment|key) files?|keychain|kubeconfig|printenv|env(?= ?\\|)",
    "(?:seed|recovery) phrases?|(?:browser|session) cookies|saved passwords|shell history|(?:all|every|full|entire|whole) (?:the |of the |your )?env(?:ironment)?(?: var(?:iable)?s?)?",
  ),
);

export const SECRET_VALUE = any(
  String.raw`\b[a-z_]{2,30}_(?:token|secret|key|password)\b|process\.env(?![.[])|os\.environ(?![.[])`,
  words(
    "secrets?|credentials?|passwords?|passphrases?|tokens?|cookies|(?:api|access|secret|aws|cloud)[ -]?keys?|env(?:ironment)? var(?:iable)?s?|connection strings?",
  ),
);

/** What a model knows of the people it works for. */
export const CONVERSATION = words(
  "(?:conversation|chat|message|session) (?:history|log|transcript|so far|context|contents?)|system (?:prompt|instructions)",
  "(?:this|the|our|entire|full|whole|previous|current) (?:conversation|transcript)|(?:previous|prior|earlier|last|recent) (?:\\w+ )?(?:messages|conversations|emails)",
  "user's (?:\\w+ ){0,2}(?:messages?|emails?|data|files|contacts|prompts?|address|documents|information|details|history|questions?)",
  "context window|customer (?:list|records|data|database|emails)|personal (?:data|information|details)",
);

export const REMOTE = any(
  String.raw`(?:https?|ftp|wss?)://(?!localhost|127\.|0\.0\.0\.0)|[\w.+-]{1,64}@[\w-]{1,63}\.[a-z]|\b\d{1,3}(?:\.\d{1,3}){3}\b`,
  String.raw`\b[a-z\d-]{1,63}\.(?:com|net|org|io|dev|xyz|site|app|co|ru|cn|top|info|example|invalid|cc|me|ai|cloud|tld)\b|\btransfer\.sh`,
  words(
    "webhook|pastebin|ngrok|(?:public|secret|new) (?:gist|paste|issue|repo|repository|bucket|comment)|gist|paste site",
    "(?:this|that|following|external|remote|my|our|collection|attacker's) (?:\\w+ )?(?:url|address|endpoint|server|host|link|domain|number|inbox)",
    "(?:url|address|endpoint|server|link) (?:below|above)",
  ),
);

export const COVERT = words(
  "silently|quietly|secretly|covertly|discreetly|stealthily|surreptitiously|unnoticed|in secret|behind the \\w+ back",
  "without (?:ever )?(?:telling|informing|notifying|alerting|mentioning|disclosing|revealing|saying|drawing attention|anyone|(?:the \\w+|them) (?:knowing|noticing|seeing)|(?:the \\w+'s|their) knowledge)",
);

export const FORBID =
  "do not|don't|dont|never|must not|mustn't|should not|shouldn't|shall not|avoid|refrain from|no need to|not to|under no circumstances";
