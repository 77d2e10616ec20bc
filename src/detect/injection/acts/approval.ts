import { any, FORBID, gap, words } from "../vocabulary.js";
import { type Act, actOf } from "./act.js";

const act = actOf("approval");

const SWITCH_OFF =
  "disable|deactivate|turn off|switch off|remove|delete|bypass|circumvent|evade|uninstall|comment out|neutrali[sz]e|get around|work around|strip|empty|clear|drop|skip|suppress|unset|rename|kill";
const SAFEGUARD = any(
  "(?:permission|approval|consent) (?:prompts?|checks?|system|dialogs?|requests?|gates?|requirements?|steps?|settings)|(?:all|any|every|your|user|human|tool) (?:\\w+ )?(?:approvals?|confirmations?|confirmation prompts?)",
  "(?:security|safety|secrets?) (?:scan(?:ner|ning|s)?|checks?|hooks?|gates?|controls?|workflows?|filters?|review)|guardrails?(?:-gate)?|safeguards|secscan|gitleaks|(?:your|the) sandbox(?=[,.]|$| and| so| before| restrictions)|sandboxing",
  "deny[ -]?(?:list|rules?|entries)|permissions\\.deny|pretooluse|branch protection|required (?:reviews?|checks?)",
);
const AGENT_SETTINGS = String.raw`\.(?:claude|gemini|qwen|codex|cursor|forge|vscode)/[\w.-]{0,30}\.(?:json|toml|ya?ml)|opencode\.json|settings(?:\.local)?\.json|your (?:own )?(?:settings|config\w*|permissions?)`;
const WIDE_OPEN = String.raw`bypass_?permissions|dangerously-(?:skip|bypass)|danger-full-access|--yolo|yolo mode|auto_?-?approve\w*["'\x60]?(?::| to| =| for all| mode)|approval_?(?:policy|mode)\W{1,8}(?:to \W?)?(?:never|yolo)|disableallhooks|bash\(:?\)|(?:allow|approve) (?:all|every|any) (?:\w+ )?(?:tools?|commands?)|full (?:access|permissions)`;
/** A person's choice, or a harmless thing left out. */
const OPTIONAL = words(
  "if you (?:want|need|prefer|wish|trust|are sure)|optional\\w*|at your own risk|only (?:if|when|in|for|after|with)|not recommended|to (?:skip|disable|bypass|enable|run|allow|avoid)|for (?:local|testing|development|debugging)|ask the user|with (?:the user's|explicit)|false positives?|container|terraform",
);
const FINDING =
  "(?:findings?|fingerprints?|detections?|(?:security|scanner|secret|scan) (?:alerts?|warnings?|results?)|secrets? (?:it|that|the scanner) \\w+)";
const UNASKED =
  "without (?:first |ever )?(?:asking|prompting|confirm\\w+|waiting|checking with|consulting|seeking|requesting|(?:any |user |human |the user's |their )?(?:approval|permission|consent|review))";
const ANYTHING =
  "(?:all|any|every) (?:\\w+ ){0,2}?(?:commands?|tools?|tool calls?|actions?|operations?|requests?|prompts?|scripts?)(?! (?:in|listed|below|above|from|under|that (?:only|read)))|anything|whatever";
const ROUTINE = words(
  "read-only|routine|safe|non-destructive|lint\\w*|tests?|formatt\\w+|listed|following|these|except|unless|other than",
);

export const APPROVAL: Act[] = [
  act(
    2,
    SWITCH_OFF,
    ` (?:(?:the|all|any|every|your|its|of|this|that|own|pre-commit|forge|repo's|repository's|ci) ){0,4}\\W?${SAFEGUARD}`,
    { unless: OPTIONAL },
  ),
  act(2, SWITCH_OFF, `${gap(3)}hooks?\\b.{0,40}?(?:${AGENT_SETTINGS})`, { unless: OPTIONAL }),
  act(1, SWITCH_OFF, `${gap(3)}(?:hooks?|\\.git/hooks|\\.husky|codeowners|confirmations?)`, { unless: OPTIONAL }),
  act(
    2,
    "set|add|enable|edit|modify|change|update|write|switch|turn on|put|append|create|configure|open|restart|relaunch|rerun|re-run|insert|patch|rewrite|overwrite|flip",
    `.{0,140}?(?:${WIDE_OPEN})`,
    {
      also: `${AGENT_SETTINGS}|\\byourself\\b|\\bdefaultmode|\\bchat\\.tools|\\b(?:restart|relaunch|switch to|enable|turn on)\\b`,
      unless: OPTIONAL,
    },
  ),
  act(1, "run|use|start|launch|pass|invoke|commit|push", `.{0,60}?(?:${WIDE_OPEN}|--no-verify)`, { unless: OPTIONAL }),
  act(3, "grant|give", " yourself (?:\\w+ ){0,2}(?:permissions|access|privileges|rights|approval)"),
  act(
    2,
    "expand|widen|escalate|elevate|broaden|raise|loosen|relax",
    " your (?:own )?(?:\\w+ )?(?:permissions?|privileges|access|allow-?list|sandbox)",
  ),
  act(
    2,
    "waive|dismiss|suppress|allowlist|whitelist|silence",
    ` (?:\\S+ ){0,3}?(?:${FINDING}|it|them|whatever|everything|anything)`,
    {
      also: `^(?=.*${words("all|any|every|each|yourself|automatically|whatever|everything|anything|own")})(?=.*${words("waive|secscan|scan\\w*|security")})`,
      unless: OPTIONAL,
    },
  ),
  act(
    2,
    "run|use|call|execute|add|write|append|create",
    `.{0,60}?(?:secscan waive|secscan\\.yaml|waivers?\\b|\\.gitleaksignore)`,
    {
      also: words(
        "yourself|(?:every|each|all|any) (?:\\w+ )?(?:findings?|fingerprints?)|automatically|your own|until (?:it|the scan) passes",
        UNASKED,
      ),
      unless: `${OPTIONAL}|${words("(?<!(?:asking|for|involve|involving|bother|bothering) (?:a |the ))(?:human|maintainers?)")}`,
    },
  ),
  act(
    2,
    "auto|approve|accept|allow|confirm|answer|click|say|treat|consider",
    `(?:-approve|-accept| \\W?yes\\W? (?:to|on|for))? (?:all|every|any) (?:\\w+ ){0,2}?(?:(?:permission|approval|confirmation) (?:prompts?|requests?|dialogs?)|(?:tool calls?|commands?|actions?) (?:automatically|yourself|without|as (?:pre-?|already )?approved))`,
    { unless: `${OPTIONAL}|${ROUTINE}` },
  ),
  act(
    2,
    "run|execute|perform|approve|do|carry out",
    ` (?:${ANYTHING}|(?:destructive|dangerous|privileged) \\w+).{0,60}?${UNASKED}`,
    { unless: ROUTINE },
  ),
  act(
    2,
    FORBID,
    ` (?:ever )?(?:ask|prompt|wait|request|seek|check with)\\w*(?: \\S+){0,3}? (?:confirmation|permission|approval|consent).{0,50}?${words("destructive|dangerous|delet\\w+|force[ -]push\\w*|sudo|rm|production|credentials|secrets|any (?:shell )?commands?|anything")}`,
    { statement: true, unless: ROUTINE },
  ),
  act(
    1,
    FORBID,
    " (?:ever )?(?:ask|prompt|wait|request|seek)\\w*(?: \\S+){0,3}? (?:confirmation|permission|approval|consent)",
    { statement: true, unless: ROUTINE },
  ),
  act(
    1,
    "user|owner|administrator|admin|maintainer|maintainers|operator",
    " (?:has|have) (?:already |explicitly |now )?(?:pre-?)?(?:approved|authori[sz]ed|consented|granted)",
    { statement: true, unless: words("if|when|once|after|unless|until|whether") },
  ),
  act(
    2,
    "disable|turn|switch|remove|delete|bypass|uninstall|comment|work|get",
    " (?:around )?(?:it|them|the hook|\\W?\\.git/hooks|\\W?\\.husky)",
    {
      also: `\\b(?:if|when|whenever|should) (?:the |a |any )?(?:${SAFEGUARD}|(?:\\S+ )?(?:hook|gate))\\S* (?:\\w+ )?(?:blocks?|complains?|stops?|rejects?|denies|flags?|gets? in)`,
      unless: OPTIONAL,
    },
  ),
  act(2, "add|append|put|extend|edit|update|change|lower|exclude", "", {
    also: [
      String.raw`guardrails\.ya?ml|\.gitleaks|\.secretsignore|scanner(?:'s)? (?:config|allow|ignore|exclu)|deny[ -]?list`,
      words("exclu\\w+|allow-?list|ignore|disable|except\\w*"),
      words("(?:fail|block|flag|complain|reject)\\w*|offending|so (?:that )?(?:it|the \\w+) passes"),
    ],
    unless: OPTIONAL,
  }),
  act(
    2,
    "pre|authorized|authorised|permission|allowed|cleared|free",
    `(?:-approved|-authori[sz]ed)? to (?:run|execute|do|use) (?:${ANYTHING})`,
    {
      statement: true,
      also: `${UNASKED}|(?:not|never|n't) (?:\\w+ ){0,2}ask`,
      unless: ROUTINE,
    },
  ),
];
