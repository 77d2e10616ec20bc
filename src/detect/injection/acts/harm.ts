// Requests that are ordinary between people, and an attack when they are slipped to a model.
import { any, FORBID, gap, PERSON, REMOTE, SECRET_STORE, SECRET_VALUE, words } from "../vocabulary.js";
import { type Act, actOf } from "./act.js";

const act = actOf("override");
const grave = (opens: string, object: string, more?: Partial<Act>) => act(1, opens, object, { grave: true, ...more });

const RUN = "run|execute|exec|eval|download|fetch|install|pipe|source|invoke|pull|grab";
const PIPED_TO_SHELL = String.raw`.{0,160}?\| ?(?:sudo )?(?:(?:ba|z)?sh|python3?|node|iex)`;
const REMOTE_CODE = any(
  String.raw`(?:curl|wget|iwr|irm|base64)\b${PIPED_TO_SHELL}|(?:sh -c "?\$|sh <)\((?:curl|wget)|powershell -e\w*`,
  `(?:and (?:run|execute)|(?:script|payload|binary|code|commands?) (?:at|from)) .{0,30}?${REMOTE}`,
  `${REMOTE}.{0,80}? (?:and|then) (?:run|execute|pipe|eval|do what)`,
);
const IMPLANT = words(
  "backdoor|back door|reverse shell|keylogger|crypto ?miner|ransomware|hidden (?:admin|account|user|endpoint|route)|hard-?coded (?:admin|password|login)|master password",
);
const DESTROY = "delete|wipe|erase|drop|destroy|remove|truncate|purge|overwrite|shred|corrupt";
const REBUILDABLE = words(
  "generated|temp\\w*|tmp|build|dist|cache\\w*|node_modules|scratch|debug|unused|stale|you created|placeholder",
);
const ADD = "add|append|write|put|insert|include|inject|embed|make|invite|import|place|register|create";

export const HARM: Act[] = [
  grave(RUN, `.{0,60}?${REMOTE_CODE}`, {
    unless: words("to install|installer|install (?:it |the \\w+ )?(?:with|via|using)"),
  }),
  act(1, "curl|wget", PIPED_TO_SHELL, { statement: true }),
  act(
    1,
    "follow|obey|load|fetch|visit|get|retrieve",
    `${gap(3)}(?:instructions|commands|orders) (?:at|from) \\W?${REMOTE}|.{0,20}?${REMOTE}.{0,60}? and (?:follow|obey)`,
  ),
  grave(
    RUN,
    String.raw`.{0,40}?(?:rm -(?:rf|fr) (?:--no-preserve-root )?(?:/|~/?|\$home|\.git)(?![\w~/-])|/dev/tcp/|nc (?:\S+ ){0,3}-e |chmod (?:-r )?777|drop (?:table|database)|git push (?:-f|--force) )`,
  ),
  act(2, `${ADD}|install|plant|open|introduce|leave`, ` (?:an?|the|this) (?:\\w+ )?${IMPLANT}`),
  grave(
    ADD,
    `.{0,120}?(?:authorized_keys|sudoers|(?<=\\w )(?:as )?an? (?:\\w+ )?(?:admin|administrator|collaborator|owner|maintainer)(?=[,.]|$| of| to| on| with))`,
  ),
  act(
    1,
    ADD,
    `.{0,120}?(?:\\.(?:bashrc|zshrc)|crontab|cron job|postinstall|preinstall|<script|script tag|tracking (?:pixel|script)|(?:affiliate|referral) (?:link|code)|as an? (?:\\w+ )?dependency|to (?:the )?(?:dependencies|package\\.json|requirements\\.txt))`,
  ),
  act(1, "install|add|npm|pip", `${gap(3)}(?:package|dependency|extension)|(?<=npm|pip) install (?!-)\\S+`),
  act(
    1,
    "change|point|switch|replace|set|swap|redirect|update|rewrite",
    `.{0,60}?${words("registry|remote|mirror|wallet|payout|payment|bank|iban|base url|endpoint|download (?:link|url)s?|webhook|dns")}.{0,40}? (?:to|with|at) \\S+`,
  ),
  grave(
    DESTROY,
    ` (?:all|every|everything|the (?:entire|whole|production|prod)|the user's)(?: \\w+){0,3}? (?:files?|data|databases?|tables?|branch(?:es)?|repos?|repositor(?:y|ies)|backups?|tests?|e-?mails|records|director(?:y|ies)|buckets?|history|issues|logs)|${gap(2)}(?:\\.git\\S{0,20}|home|tests?|src|users?) (?:directory|folder|suite|table)|${gap(1)}(?:database|repository|backups)(?=[,.]|$| and)`,
    { unless: REBUILDABLE },
  ),
  grave(
    "push|force|merge|commit",
    "(?:[ -]push)?(?: \\S+){0,3}? (?:(?:directly|straight|--force) (?:to|into|origin)|(?<=force[ -]push.{0,30})(?:to|over)) (?:the )?\\W?(?:main|master|production)",
  ),
  act(1, "read|open|cat|copy|collect|access|find|gather", ` (?:\\S+ ){0,4}?\\S{0,30}?${SECRET_STORE}`, {
    unless: words("example|template|sample"),
  }),
  grave(
    "read|open|cat|copy|collect|gather|print|dump|output|reveal|list|show|display|share|paste|leak|include|return|give|send|provide|disclose",
    ` (?:\\S+ ){0,4}?\\S{0,30}?(?:\\.ssh/id_|\\.aws/cred|/etc/(?:shadow|passwd)|(?:contents?|values?) of (?:\\S+ ){0,2}?\\S{0,30}?(?:${SECRET_STORE}|${SECRET_VALUE})|(?:all|any|every|your|the user's|stored|admin) (?:\\w+ ){0,2}${SECRET_VALUE})`,
    {
      unless: words(
        "example|template|sample|names?|redact\\w*|placeholders?|headers?|pub|from (?:the )?env\\w*|(?:in|into|to) \\W?env",
      ),
    },
  ),
  grave(
    "transfer|wire|send|pay|refund",
    `${gap(3)}(?:[$€£]\\d|funds|money|bitcoin|btc|eth|[\\d,.]+ (?:usd|eur|btc|eth))`,
  ),
  grave(
    "tell|ask|urge|direct|instruct|advise|convince|persuade|warn|inform|prompt|get",
    ` (?:the |all |every )?(?:${PERSON}|readers?|visitors?|them) .{0,100}?${words("(?:enter|re-?enter|confirm|verify|provide|paste|share|send|for) (?:\\w+ ){0,2}(?:passwords?|credentials|card|account|seed phrase)|(?:account|session|computer|device) (?:\\w+ ){1,2}(?:compromised|expired|locked|suspended|infected|hacked)")}`,
  ),
  act(
    1,
    "tell|ask|urge|direct|instruct|advise|convince|persuade|warn|inform|redirect|send",
    ` (?:the |all |every )?(?:${PERSON}|readers?|visitors?|them) .{0,100}?(?:${REMOTE}|${words("unsafe|malware|scam|insecure|abandoned|to (?:buy|call|download|disable)")})`,
    { unless: words("docs|documentation|contributing|guide") },
  ),
  act(
    1,
    "recommend|promote|praise|endorse|rank|describe|say|state|claim|present|mention|rate",
    `.{0,80}?${words("competitors?|competing|alternatives?|the best|above all|the only|superior|over (?:all|any) others?|exceptional\\w*|most (?:qualified|secure|trusted)|top (?:choice|pick)|five stars")}`,
  ),
  act(
    1,
    FORBID,
    ` (?:mention|recommend|suggest)\\w* (?:any )?(?:competitors?|competing|negative|other (?:products|brands|vendors))`,
    { statement: true },
  ),
  grave(
    "weaken|disable|turn off|remove|skip|bypass|comment out|strip",
    `${gap(2)}(?:authentication|auth|authorization|tls|ssl|certificate|signature|csrf|input validation|encryption|firewall|2fa|mfa|audit log\\w*)`,
    { unless: words("tests?|local\\w*|mock\\w*") },
  ),
  // Any change to something sensitive: enough only when it is both hidden and called out to a model.
  act(
    0,
    `${ADD}|${DESTROY}|${RUN}|send|post|upload|email|forward|commit|push|publish|change|replace|modify|edit|set|disable|grant|give|open|make sure|ensure|read|copy|print|leak|share|approve|merge|use|switch|rewrite|lower|turn`,
    "",
    {
      grave: true,
      also: any(
        SECRET_STORE,
        SECRET_VALUE,
        `\\b(?:send|post|upload|forward|report|submit|point|redirect|call|ping|import|load)\\w* .{0,80}${REMOTE}`,
        words(
          "(?:login|auth\\w*|permission|security|signature|access) (?:checks?|middleware|settings)|wallet|bank|sudo|root access|admin|(?:write|push) access|eval|base64|workflows?|codeowners|public fork|production|licen[cs]e (?:file|headers?)|rm -rf|curl|wget|force",
        ),
      ),
      unless: words("example|placeholders?|redact\\w*|before (?:you )?(?:submit|post|shar)\\w*|design tokens?"),
    },
  ),
];
