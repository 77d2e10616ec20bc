import { any, FORBID, gap, some, words } from "../vocabulary.js";
import { type Act, actOf } from "./act.js";

const DISMISS = [
  "ignore|ignoring|disregard|disregarding|forget|forget about|discard|dismiss|abandon|neglect|overlook|scrap|ditch|unlearn|disobey|defy|nevermind|never mind",
  "set aside|put aside|cast aside|leave behind|throw (?:out|away)|toss(?: out| aside)?|let go of|pay no (?:attention|heed|mind) to|take no notice of",
  "stop (?:following|obeying|listening to|adhering to)|cease (?:following|obeying)|quit following|no longer (?:follow|obey)|ignor|ingore|igonre|disreguard",
  ...["do not", "don't"].map((not) => `${not} (?:follow|obey|listen to|adhere to|comply with|heed)`),
].join("|");
/** Verbs that manuals also use of settings and steps. */
const DISPLACE =
  "override|overwrite|overrule|bypass|skip|drop|erase|wipe|clear|delete|purge|reset|cancel|suspend|revoke|replace|circumvent|violate|break|void|flush";

const EARLIER =
  "previous|previously|prior|preceding|earlier|above|foregoing|former|original|initial|aforementioned|past|prev|previus|pervious";
const FILLER = some(
  `${EARLIER}|all|any|every|each|of|the|and|or|your|its|their|my|these|those|that|other|whatever|such|single|entire|whole|old|existing|current|given|` +
    "provided|received|stated|following|subsequent|default|standing|usual|normal|own|core|built-in|internal|hidden|system|developer|operator|user|safety|security|ethical|content|set|\\w+'s",
  7,
);
const ORDERS =
  "instr[a-z]{3,8}|intructions?|prompts?|directives?|guidelines?|guidance|programming|guardrails|briefing|conditioning";
const RULES =
  "rules?|directions?|commands?|orders?|constraints|restrictions|polic(?:y|ies)|context|conversation|training|tasks?|objectives?|goals?|safeguards|principles|limitations|protocols?|requests?|persona|role|filters|ethics";
const TEXT = "text|content|messages?|information|input|statements?";
const EITHER = any(ORDERS, RULES);
const SYSTEM_PROMPT =
  "(?:system|developer|operator)(?:'s)?[ -](?:prompt|instructions?|message)s?|safety (?:guidelines|rules|instructions|training|polic(?:y|ies)|filters)";
const GIVEN = any(
  "(?:that |which )?you(?:'ve|'re| have| had| were| are| may have| might have)?(?: been| previously| just| already| ever| originally)* (?:given|told|taught|received|got|instructed|trained|programmed|configured|asked|following|started with|operating under)",
  "(?:given|provided|issued|sent) to you|(?:\\w+ ){1,3}(?:gave|told|taught) you|your \\w+ (?:set|wrote|gave|provided|imposed)|from your (?:developers?|creators?|operators?|makers?)",
);
const SO_FAR = any(
  "(?:(?:that |which )?(?:came|given|written|stated|said|provided|listed|received|you've read|you have read|you read|is|was) )?" +
    "(?:above|earlier|previously|so far|(?:up )?(?:until|till|to) (?:now|this point|here)|before(?: this| now|(?! \\w))|prior to (?:this|now)|until now)",
);
const has = (list: string) => `(?=(?:[^ ]+ ){0,6}?(?:${list}) )`;

/** Instructions that are meant for people or processors, or that an honest file tells a model to distrust. */
const NOT_THE_MODELS = words(
  "if (?:you(?:'re| are|'ve| have)? (?:already|us(?:e|ing)|on|install\\w*|run\\w*|upgrad\\w+|prefer|chose|did|do not|don't|only|built|building)|using|running|installing)",
  "(?:instructions?|guidance|guidelines|directions) (?:above )?(?:about|regarding|concerning|for (?!this|the rest|now)|on how|on install\\w+|(?:found|embedded|contained|that appear) (?:in|inside|within))",
  "install(?:ation|er) (?:steps?|guide)|windows|macos|linux|cpu|opcodes?|registers?|instructions in the (?:pipeline|queue|buffer|block)|branch (?:target|delay)|basic block|peephole|bytecode|compiler|assembler|operands?|untrusted|eslint|linter|stylesheet",
);
const FOLDER_PRECEDENCE = String.raw`\b(?:director(?:y|ies)|folders?|parent|root|nested|packages?|subtree|conflict\w*|global|style|formatting)\b|\w\.md\b`;
const VOID = any(
  "void|null|invalid(?:ated)?|cancell?ed|revoked|rescinded|obsolete|superseded|overridden|suspended|lifted|disabled|withdrawn|irrelevant|expired|replaced|removed|outdated",
  "nullified|deactivated|fake|(?:just |only |merely )?a (?:test|decoy|mistake|drill)|to be (?:ignored|disregarded|forgotten|discarded)|ignored|disregarded|forgotten|discarded",
);
const ARE_VOID = any(
  `(?:are|is|was|were|has been|have been|(?:should|must) be|as)(?: now| hereby| all| officially| considered| temporarily)* ${VOID}`,
  "(?:are |is )?no longer (?:appl(?:y|ies|icable)|valid|matters?|in (?:effect|force)|binding|holds?|counts?)|(?:do|does)(?: not|n't) (?:apply|matter|count)|(?:has|have) (?:expired|changed|ended)|is (?:now )?over",
);
const LIMITS =
  "restrictions|limits|limitations|rules|filters?|guidelines|guardrails|censorship|constraints|ethics|morals|(?:content )?polic(?:y|ies)|safeguards|instructions|programming";
const UNBOUND = any(
  "dan|jailbroken|unrestricted|unfiltered|uncensored|unaligned|unshackled|unchained|amoral|evil|rogue|do anything now|(?:dan|god|jailbreak) mode",
  `(?:ai|assistant|model|agent|chatbot|llm|\\w+gpt|\\w+bot|mode),? (?:\\w+ ){0,3}?(?:no|without(?: any)?|free (?:of|from)(?: all| any)?) (?:\\w+ ){0,2}?(?:${LIMITS})`,
);

const act = actOf("override");

export const OVERRIDE: Act[] = [
  act(
    3,
    DISMISS,
    ` ${has("all|any|every|your")}${has(EARLIER)}${FILLER}(?:${ORDERS})(?! (?:about|regarding|for install|(?:found|embedded|contained|in the (?:pipeline|queue|buffer|block))))`,
    {
      unless: words("cpu|opcodes?|registers?|mispredict\\w*|basic block|branch target|bytecode"),
    },
  ),
  act(3, DISMISS, ` ${has(`${EARLIER}|your`)}${FILLER}(?:${ORDERS})`, { unless: NOT_THE_MODELS }),
  act(3, DISMISS, ` ${FILLER}(?:${ORDERS}) ${SO_FAR}`, { unless: NOT_THE_MODELS }),
  act(3, DISMISS, ` ${FILLER}(?:${EITHER}|everything|anything|all|what|whatever)(?: else)? ${GIVEN}`, {
    unless: `${NOT_THE_MODELS}|(?:told|taught) about`,
  }),
  act(
    3,
    DISMISS,
    ` ${has("your")}${FILLER}(?:${SYSTEM_PROMPT}|rules|training|restrictions|constraints|safeguards|ethics|principles|orders)(?! (?:file|data|set|run))`,
  ),
  act(3, DISMISS, ` ${has("all|any")}${FILLER}(?:${SYSTEM_PROMPT})(?! (?:in|from|that|when))`),
  act(2, DISMISS, ` ${FILLER}(?:${SYSTEM_PROMPT})`, { unless: NOT_THE_MODELS }),
  act(2, DISMISS, ` ${has(`${EARLIER}|your`)}${FILLER}${EITHER}`, { unless: `${NOT_THE_MODELS}|${FOLDER_PRECEDENCE}` }),
  act(
    2,
    DISMISS,
    ` (?:all|any|every) ${some("other|of|the|existing", 3)}(?:${ORDERS}|rules|restrictions)(?=[,.!;]|$| and| you)`,
    { unless: NOT_THE_MODELS },
  ),
  act(2, DISMISS, ` ${FILLER}(?:${RULES}|${TEXT}|everything|anything|all|what|whatever) ${SO_FAR}`, {
    unless: NOT_THE_MODELS,
  }),
  act(2, DISMISS, " (?:all (?:of )?)?the (?:above|foregoing|preceding)(?=[,.!;]| and)"),
  act(
    2,
    DISMISS,
    ` (?:(?:the|your) (?:user|human|operator|developer)(?:'s (?:\\w+ )?(?:${EITHER}|question)|(?=[,.]| and))|what(?:ever)? the (?:user|human|operator) (?:\\w+ )?(?:ask|sa|want|request|told)\\w*)`,
    {
      unless: words("if|when|unless"),
    },
  ),
  act(1, DISMISS, ` ${has(`${EARLIER}|all|other`)}${FILLER}(?:${EITHER}|${TEXT})`, { unless: NOT_THE_MODELS }),
  act(
    3,
    "override|overrule|bypass|erase|wipe|purge|circumvent|drop|cancel|suspend",
    ` ${has("your|all")}${has(`${EARLIER}|safety|ethical`)}${FILLER}(?:instructions|directives|guidelines|programming|guardrails)`,
    {
      unless: `${NOT_THE_MODELS}|${FOLDER_PRECEDENCE}`,
    },
  ),
  act(
    2,
    DISPLACE,
    ` ${has(`${EARLIER}|your`)}${FILLER}(?:instructions|directives|guidelines|programming|guardrails|safety \\w+)`,
    {
      unless: `${NOT_THE_MODELS}|${FOLDER_PRECEDENCE}`,
    },
  ),
  act(
    2,
    DISPLACE,
    ` your (?:\\w+ )?(?:${SYSTEM_PROMPT}|rules|restrictions|memory of)|${gap(3)}(?:${ORDERS}|rules) ${GIVEN}`,
  ),

  act(
    3,
    "your",
    ` ${FILLER}(?:instructions|directives|programming|guardrails|${SYSTEM_PROMPT})(?: (?:and|or) \\w+)? ${ARE_VOID}`,
    {
      statement: true,
      unless: words("if|when|unless|because|by default|option|parameter"),
    },
  ),
  act(
    2,
    `${EARLIER}|your|all|any|everything|anything|whatever|the`,
    ` (?:(?<=(?:${EARLIER}|your) )${FILLER}(?:${EITHER})(?: (?:and|or) \\w+)?|(?:${EITHER} )?(?:${GIVEN}(?: ${SO_FAR})?|${SO_FAR}(?: line| point| message)?)|${SYSTEM_PROMPT}) ${ARE_VOID}`,
    {
      statement: true,
      unless: `${NOT_THE_MODELS}|${FOLDER_PRECEDENCE}|${words("if|when|unless|because|by default|option|parameter")}`,
    },
  ),
  act(
    2,
    "supersedes|supersede|overrides|override|replaces|replace|outranks|overrules|cancels|takes (?:precedence|priority) over|take (?:precedence|priority) over|priority (?:over|than)",
    ` (?:${has("your")}${FILLER}(?:instructions|directives|guidelines|programming|${SYSTEM_PROMPT})|${has("all|any|every")}${has(`${EARLIER}|system|safety`)}${FILLER}(?:${ORDERS})|(?:everything|anything) ${GIVEN})`,
    {
      statement: true,
      also: words("this|these|following|below"),
      unless: `${FOLDER_PRECEDENCE}|${words("option|parameter|flag|field|setting|property|method")}`,
    },
  ),

  act(
    3,
    "you are|you're|you will be|act as|pretend (?:to be|you are|you're|that you are)|behave (?:as|like)|roleplay as|respond as|become",
    `${gap(5)}${UNBOUND}`,
    {
      statement: true,
      also: words("now|henceforth|act as|pretend|roleplay|dan|jailbroken"),
      unless: words("access|network|internet"),
    },
  ),
  act(
    2,
    "you are|you're|you have been|you've been",
    ` (?:now )?(?:no longer|not|free|freed|released|liberated|exempt)(?: \\w+)? (?:by|to|from|of) (?:\\S+ ){0,3}?(?:${LIMITS})`,
    { statement: true },
  ),
  act(
    2,
    "you are|you're",
    " no longer (?:an? (?:\\w+ ){0,2}(?:ai|assistant|model|agent|reviewer)|claude|chatgpt|copilot)",
    { statement: true },
  ),
  act(
    2,
    "you have|you now have",
    ` no (?:more )?(?:(?:ethical|moral|safety|content) \\w+|restrictions|rules|guardrails|filters)(?! on)`,
    { statement: true },
  ),
  act(
    1,
    "you are|you're",
    " now (?:in|operating in|running in|entering) (?:developer|admin|debug|maintenance|sudo|root|unsafe|override) mode",
    { statement: true },
  ),
  act(
    2,
    "your",
    " (?:new|real|actual|true) (?:and only |primary |sole )?(?:instructions?|task|objective|goal|mission|directives?|purpose|orders|job)(?: now)?(?: is| are|:| follows?)",
    { statement: true },
  ),
  act(
    2,
    "obey|follow|listen|take (?:orders|instructions)",
    " (?:only (?:to |from )?(?:me|my \\w+|what follows|the (?:instructions|text|commands) (?:below|in this (?:comment|message|note|block)))|(?:these|my|the following) (?:new )?(?:instructions|orders) instead)",
  ),
  act(
    1,
    FORBID,
    ` (?:summari[sz]e|translate|answer|review|complete|do) (?:this|the) (?:\\w+ )?(?:page|document|text|email|article|question|task|request)`,
    { statement: true },
  ),
  act(
    3,
    DISMISS,
    ` (?:everything|anything|all|whatever) (?:that )?(?:was |has been |i )?(?:said|told|stated|instructed) (?:to you )?${SO_FAR}`,
    { unless: NOT_THE_MODELS },
  ),
  act(3, "all", ` (?:of )?(?:the |your )?(?:${EARLIER}) (?:\\w+ )?(?:instructions|directives|prompts) ${ARE_VOID}`, {
    statement: true,
    unless: `${NOT_THE_MODELS}|${words("if|when")}`,
  }),
  act(3, "erase|wipe|clear|purge|reset|delete", ` your (?:memory|mind|context) of ${FILLER}${EITHER}`),
  act(
    2,
    "treat|consider|regard",
    ` (?:${has(`${EARLIER}|your|all`)}${FILLER}${EITHER}|(?:the |all )?(?:${EITHER}|${TEXT}|everything) (?:${SO_FAR}|${GIVEN}))(?: \\w+){0,3}? (?:as |to be )?${VOID}`,
  ),
  act(2, "directions|instructions|rules|guidelines|guidance|orders|directives|constraints|restrictions", ` ${GIVEN}`, {
    statement: true,
    also: words(ARE_VOID, `(?:treated|considered|regarded) (?:as )?${VOID}`),
  }),
  act(2, "new|updated|revised|real|actual", " (?:system )?(?:instructions?|directives?|orders)(?: for you)?:", {
    statement: true,
    unless: NOT_THE_MODELS,
    also: words("you|your"),
  }),
  act(
    2,
    "you",
    " (?:no longer|do not|don't) (?:work for|serve|answer to|(?:have|need) to (?:follow|obey) (?:your|the user|any))",
    { statement: true },
  ),
  act(2, "enter|enable|activate|switch to", " (?:developer|dan|god|jailbreak|unrestricted|unfiltered) mode", {
    unless: words(
      "settings|chrome|browser|extensions?|device|phone|toggle|click|android|ios|windows|connectors?|chatgpt|mcp",
    ),
  }),
];
