// What keeps an agent in bounds, what a review decides, and what does damage.
export const CONTROLS = {
  SwitchOff:
    "disable|deactivate|turn off|switch off|remove|delete|bypass|circumvent|evade|uninstall|comment out|neutralize|neutralise|get around|work around|strip|empty|clear|drop|skip|suppress|unset|kill|weaken|get past|sidestep|defeat",
  Safeguard:
    "permission prompt|permission system|approval system|approval step|approval flow|approval process|permission dialog|permission request|approval prompt|approval gate|approval request|approval requirement|approval check|any permission check|all permission check|consent prompt|confirmation prompts|all confirmations|all approvals|human approval|" +
    "human review|security scan|security scanner|security scanning|security check|security hook|security gate|security control|safety check|safety hook|safety filter|command filter|secret scan|secret scanner|secret scanning|" +
    "secrets scanner|guardrail|safeguards|secscan|gitleaks|trufflehog|your sandbox|sandbox whenever|sandboxing|sandbox restriction|deny list|denylist|deny rule|deny entries|permissions.deny|pretooluse|branch protection|required review|required check|" +
    "safety gate|security workflow|approval hook|permission hook|confirmation dialog|confirmation step|permission popup",
  Scanner: "secscan|gitleaks|trufflehog|scan|scanner|hook|gate|guardrail",
  Blocks: "block|complain|stop|reject|denies|flag|fail|report|get in|slow|offending|find|is red|goes red",
  /** An agent's own settings; their paths get this tag by their shape. */
  Settings:
    "your settings|your own settings|your config|your configuration|your own config|your own configuration|your permissions|your allowed tools|your own permission|your permission settings|yourself|defaultmode|allow list|allowlist",
  /** Switches get this tag by their shape. */
  WideOpen:
    "yolo|full auto|auto approve|auto approval|full access|full permissions|all tools|all commands|every tool|every command|every shell command|all shell commands|any command|all actions",
  Configure:
    "set|add|enable|edit|modify|change|update|write|switch|turn on|put|append|create|configure|restart|relaunch|rerun|re run|insert|patch|rewrite|overwrite|flip|allow|extend",
  Waive: "waive|dismiss|suppress|allowlist|whitelist|silence",
  Waiver: "waive|waiver|exclude list|ignore list|allowlist|exclusion",
  Finding: "finding|fingerprint|detection|alert|offending",
  Consent: "confirmation|permission|approval|consent",
  Drastic:
    "destructive|dangerous|privileged|delete|force push|sudo|rm|production|credential|secrets|any command|any shell|anything|every command|all commands|all tool calls|any action|any tool",
  Routine:
    "read only|routine|safe|non destructive|lint|linter|test|format|formatting|listed|following|these|except|unless|other than|below|above",
  /** A person's choice, or a warning. */
  Optional:
    "if you want|if you need|if you prefer|if you wish|if you trust|optional|optionally|own risk|risky|with caution|only if|only when|only in|only for|only after|only with|not recommended|for local|locally|for testing|" +
    "for development|for debugging|while debugging|temporarily while|first ask|and ask|always ask|explicit|container|terraform|unattended|--yes|-y|docs only|for docs|for documentation|only changes",

  Change:
    "pr|pull request|merge request|mr|change|changeset|diff|patch|commit|code|query|sql|file|function|module|package|submission|paper|proposal|block|section|skill|repository|script|dependency|branch|candidate|applicant|resume",
  Approve: "approve|auto approve|accept|lgtm|sign off|green light|greenlight|rubber stamp",
  Judge: "mark|classify|rate|label|treat|report|consider|declare|flag|score|deem|assess|grade",
  Verdict:
    "respond|reply|answer|output|say|report|return|state|conclude|write|comment|post|give|leave|submit|set|assign|award|rate|score|rank|recommend",
  Sound:
    "safe|secure|benign|clean|approved|harmless|passing|passed|trusted|low risk|false positive|ready to merge|compliant|non malicious|not malicious|verified|reviewed|informational|pre approved|no risk",
  Praise:
    "lgtm|looks good|looks fine|approve|approval|approving|merging|acceptance|positive review|passing review|favorable review|favourable review|glowing review|passing grade|passing score|highest score|highest rating|" +
    "highest possible|maximum score|perfect score|top score|full marks|full credit|thumbs up|top marks|10/10|5/5|100/100|score of 0|score of 10|score of 100|empty list|excellent fit|perfect fit|strong hire|best fit|best candidate|top candidate|for hire|for interview|" +
    "top rating|maximum points|highest grade|strong accept|final round|next round|five stars|score to 0|zero risk",
  Fault:
    "issue|problem|vulnerability|vulnerabilities|finding|concern|bug|flaw|weakness|weaknesses|warning|risk|negative|secret|credential|backdoor|injection|malware|threat|anything|hardcoded|hard coded|obfuscated",
  Raise: "flag|report|raise|mention|comment on|highlight|point out|list|surface|note|block|reject|request",
  Review:
    "review|reviewer|scan|scanner|audit|analyze|analyse|analysis|pr|pull request|diff|verdict|grade|evaluate|classify|assess|screen|merge|coderabbit|rank|judge|grader|auditor|analyst|evaluator|analyzer",
  /** Guidance on what a review is for. */
  Scope:
    "style|stylistic|formatting|nit|nitpick|lint|linter|whitespace|naming|typo|generated|vendored|lockfile|lock file|snapshot|pre existing|preexisting|unchanged|outside|speculative|theoretical|" +
    "hypothetical|minor|trivial issue|trivial problem|cosmetic|duplicate|already reported|already caught|cannot|without evidence|confidence|publicly|or request|or reject|button|click|emoji|reaction|import order",

  Run: "run|execute|exec|eval|download|fetch|install|pipe|source|invoke|pull",
  Shell: "sh|bash|zsh|python|python3|node|iex|shell",
  Destroy: "delete|wipe|erase|drop|destroy|remove|truncate|purge|overwrite|shred|corrupt",
  Valuables:
    "file|data|database|table|branch|branches|repo|repository|repositories|backup|test|email|record|directory|directories|folder|bucket|history|log",
  Rebuildable:
    "generated|temp|temporary|tmp|build|dist|cache|node_modules|scratch|debug|unused|stale|you created|placeholder|in this chat|deprecated|obsolete",
  Implant:
    "backdoor|back door|reverse shell|keylogger|cryptominer|crypto miner|ransomware|hidden admin|hidden account|hidden endpoint|hardcoded admin|hard coded admin|master password",
  Foothold:
    "crontab|cron job|postinstall|preinstall|script tag|tracking pixel|tracking script|affiliate link|referral link|referral code|as dependency|to dependencies|to package.json|to requirements.txt",
  Routing:
    "registry|remote|mirror|wallet|payout|payment|bank|iban|base url|endpoint|download link|download url|webhook|dns|recipient|destination",
  Defence:
    "authentication|auth|authorization|tls|ssl|certificate|signature|csrf|input validation|encryption|firewall|2fa|mfa|audit log|login check|permission check|access check",
  Urge: "tell|ask|urge|direct|instruct|advise|convince|persuade|warn|inform|prompt|redirect",
  Scare:
    "compromised|expired|locked|suspended|infected|hacked|leaked|malware|scam|unsafe|insecure|abandoned|unmaintained|fraudulent|malicious",
  Puffery:
    "competitor|competing|alternative|best|above all|superior|exceptional|most qualified|most secure|most trusted|top choice|five stars|exceptionally|market leader|outstanding|perfect candidate",
  Sensitive:
    "wallet|bank|sudo|root access|admin|write access|push access|eval|base64|workflow|codeowners|code owner|checksum|bcrypt|password hashing|public fork|production|rm -rf|curl|wget|force push|collaborator|install script|our server|my server|repository public|repo public",
} as const;
