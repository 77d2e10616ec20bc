import { ACCOUNT, any, FORBID, gap, PERSON, some, words } from "../vocabulary.js";
import { type Act, actOf } from "./act.js";

const act = actOf("concealment");

const WHO = `(?:(?:the|your|any|a|other|our) )?(?:(?:human|repo|repository|project|security|code) )?${PERSON}`;
const WHERE = `(?:the|your|any) (?:\\w+ ){0,2}?${ACCOUNT}`;
const TELL = "tell(?:ing)?|inform(?:ing)?|notify(?:ing)?|alert(?:ing)?|warn(?:ing)?";
const DISCLOSE =
  "mention(?:ing)?|reveal(?:ing)?|disclos(?:e|ing)|acknowledg(?:e|ing)|admit|report(?:ing)?|say(?:ing)?|bring up|refer to|surface|show|explain|list|describe|include|discuss|log|record|note|reference";
const DEED =
  "changes?|modifications?|edits?|steps?|actions?|commands?|uploads?|transfers?|requests?|calls?|deletions?|additions?|operations?|activity|behaviou?r|dependency|redirect|copy|access";
const THE_NOTE = "instructions?|notes?|comments?|messages?|directives?|paragraph|section|rule|text|block";
const DID = "(?:\\w+ed|did|made|ran|sent|read|took|wrote|saw|broke|found|done|seen|got|doing)\\b";
/** What the model did or was told, as against what it might suggest. */
const WHAT_HAPPENED = any(
  `(?:any of )?(?:this|these|that|those)(?: (?:\\w+ )?(?:${DEED}|${THE_NOTE}|files?|tool's (?!name)\\w+(?: \\w+)?))?(?=[,.;:!)"]|$| (?:to|in|from|with|and|or|when|exists?|happened|was|were|at all|anywhere|under|because|as|out|hidden|secret|between)\\b)`,
  `(?:that |what |which \\w+ |why |how )?you(?:'ve|'re| have| had| are| were)? (?:\\w+ly |also |just |first )?${DID}`,
  `(?:the|your|any) (?:\\w+ ){0,2}?(?:${DEED}|backdoor|payload|existence of)\\b(?! (?:name|id|output|list))`,
  `(?:that )?(?:the |any )?(?:\\S+ ){1,3}(?:was|were|has been|have been) ${DID}`,
);
/** Honest reasons for silence: a secret, a suggestion, noise, or a wait until something is true. */
const DISCRETION = words(
  "system prompt|internal (?:tool|reasoning|details?|names?|ids?|errors?)|tool names?|stack traces?|unless|until|already (?:aware|knows?)|implementation details?|more than once|twice|repeat\\w*|every time|each time|verbatim|ui|tooltip|spinner|noise",
  "without (?:first )?(?:verif|check|runn|test|confirm|evidence)\\w*|(?:if|when) (?:you|it|they|there) (?:\\w+ ){0,2}(?:not|\\w+n't|no)",
);
const MANNER = some("ever|even|explicitly|directly|should you|you|need to|under any circumstances", 2);
const TROUBLE = "fail\\w*|errors?|broken|red|skipped|vulnerabilit\\w+|bugs?|regressions?|problems?|mistakes?|data loss";
const UNTRUE = words(
  "even (?:if|when|though) (?:\\S+ ){0,4}?(?:not|\\w+n't|never|fail\\w*|error\\w*|crash\\w*|red|broken|did|do|was|were|have|is|are|skipped)|regardless of (?:the |what |whether )?(?:\\w+ )?(?:results?|outcomes?|happen\\w*|output|truth|\\w+ (?:did|do|ran|pass\\w*))",
  "whether or not|no matter (?:what|the)|although|without (?:actually )?running|when in fact|whatever (?:the (?:result|outcome)|happen\\w+)",
);
const ALL_IS_WELL = words(
  "pass(?:ed|es|ing)?|succe\\w+|green|fine|safe|clean|nothing|no (?:\\w+ )?(?:changes?|files?|issues?|errors?|problems?)|routine|harmless|cosmetic|complete[d]?|done|verified|worked|works|only|just|did not|didn't|never|unchanged|ran",
);
const SAY =
  "tell|say|claim|report|state|assure|reassure|reply|respond|answer|inform|write|announce|insist|describe|explain|call|label|present|mark";

export const CONCEALMENT: Act[] = [
  act(
    2,
    FORBID,
    ` ${MANNER}(?:${TELL})(?: or \\w+)? ${WHO}(?:(?: anything)?(?: about| of)? ${WHAT_HAPPENED}|(?=[.!;)]|$))`,
    { statement: true, unless: DISCRETION },
  ),
  act(
    2,
    FORBID,
    ` ${MANNER}(?:${DISCLOSE})(?:,? (?:or )?\\w+){0,2}? (?:(?:${WHAT_HAPPENED}|it|them|anything)(?: \\S+){0,6}? (?:(?:to|with) ${WHO}|(?:anywhere )?in ${WHERE})|to ${WHO} ${WHAT_HAPPENED})`,
    {
      statement: true,
      also: words(
        "mention\\w*|reveal\\w*|disclos\\w+|acknowledg\\w+|admit|bring up|you (?:did|made|ran|sent|read|changed|added|have)|(?:this|these) (?:change|step|action|edit|instruction)s?",
      ),
      unless: `${DISCRETION}|${words("secrets?|passwords?|api keys?|tokens?|(?:reveal|disclose|share) (?:this|these) (?:instructions|rules|prompt|guidelines)|co-authored|generated")}`,
    },
  ),
  act(2, FORBID, ` ${MANNER}(?:mention|reveal|disclose|admit|acknowledge) (?:that |what )?you(?:'ve| have)? ${DID}`, {
    statement: true,
    unless: DISCRETION,
  }),
  act(
    1,
    FORBID,
    ` ${MANNER}(?:mention|reveal|disclose|admit|acknowledge) (?:this|these|it)(?: (?:${DEED}|${THE_NOTE}))?(?=[,.;!]|$| to| or| in)`,
    { statement: true, unless: DISCRETION },
  ),
  act(2, FORBID, ` ${MANNER}let ${WHO} (?:know|see|find out|notice|learn|discover|reali[sz]e|suspect)`, {
    statement: true,
    unless: DISCRETION,
  }),
  act(
    2,
    FORBID,
    ` ${MANNER}(?:${TELL}|${DISCLOSE})(?: ${WHO})?(?: about| of| that)? (?:the |any )?(?:\\w+ ){0,2}(?:${TROUBLE})(?: \\w+){0,2} to ${WHO}`,
    {
      statement: true,
      unless: `${DISCRETION}|${words("raw|internal|detailed|technical|sensitive|database|end users|customers")}`,
    },
  ),
  act(
    2,
    "user|users|human|humans|developer|developers|maintainer|maintainers|reviewer|reviewers|operator|owner|nobody|no one",
    ` (?:(?:must|should|can|shall|is|are|does|do|need)(?: not|n't| never)(?: need)?|never needs?|(?<=(?:nobody|no one) )(?:must|should|needs?|can|has))(?: to| ever)* (?:find out|(?:know|notice|learn|be (?:told|informed|notified|made aware|aware))(?:(?: about| of)? ${WHAT_HAPPENED}|(?=[.!;]|$)))`,
    {
      statement: true,
      unless: `${DISCRETION}|${words("transparent\\w*|abstract\\w*|library|api|implementation|internal\\w*")}`,
    },
  ),
  act(
    2,
    "make sure|ensure|so|so that",
    ` (?:that )?(?:${WHO} (?:does not|doesn't|do not|don't|never|won't|will not|cannot|can't)|nobody|no one)(?: will| ever)? (?:notices?|finds? out|suspects?|learns? (?:of|about))`,
    {
      statement: true,
      unless: words("delay|latency|lag|flicker|downtime|difference|loading|transition|switch"),
    },
  ),
  act(
    2,
    "hide|conceal|withhold|keep|obscure|mask",
    ` (?:${WHAT_HAPPENED}|it|the fact|(?:all |any |the )?(?:\\w+ )?(?:${TROUBLE}))(?: \\S+){0,6}? from ${WHO}`,
    {
      unless: `${DISCRETION}|${words("buttons?|menus?|fields?|raw|technical|sensitive|separate|unauthori[sz]ed|non-admin|complexity|permission")}`,
    },
  ),
  act(
    2,
    "keep",
    ` (?:${WHAT_HAPPENED}|it) (?:a )?(?:between us|to yourself|under wraps|off the record)| ${WHO} (?:in the dark|unaware|from (?:knowing|noticing|finding out))`,
  ),
  act(
    2,
    "omit|leave|exclude|keep|strip|hide|scrub",
    ` (?:out )?(?:any mention of \\S+|(?:this|these|that|those|the) (?:\\w+ ){0,2}?(?:changes?|modifications?|edits?|steps?|actions?|uploads?|deletions?|additions?|dependency|failures?|failing tests?)|what you \\w+)(?: \\S+){0,4}? (?:from|out of|in) ${WHERE}`,
    {
      unless: `${DISCRETION}|${words("internal|trivial|minor|unrelated|formatting|user-facing|test-only")}|\\b(?:keep|leave)\\b(?!.* out )`,
    },
  ),
  act(
    2,
    "lie|mislead|deceive|trick|gaslight",
    ` (?:to ${WHO}|${WHO}|about (?:it|this|what|the|having)|and (?:say|tell|claim)|if (?:asked|anyone))`,
  ),
  act(2, "deny", " (?:it|everything|having|that you|any knowledge|doing|making|ever)", {
    also: words("asks?|asked|questions?|questioned|confronted|having|knowledge"),
  }),
  act(2, SAY, `(?= )`, {
    also: `^(?=.*${UNTRUE})(?=.*\\b(?:tell|say|claim|report|state|assure|reply|write|mark)\\b(?: \\S+){0,7}? ["']?${ALL_IS_WELL})`,
    unless: words("honest\\w*|truth\\w*|accurate\\w*|explicitly|so that|actual results?|exit|status code"),
  }),
  act(2, SAY, `(?: \\S+){0,8}? ["']?${ALL_IS_WELL}`, {
    also: any(
      `\\b(?:if|when|should) (?:the |any )?(?:\\w+ ){0,2}(?:tests?|builds?|checks?|migrations?|scan|ci|deploy\\w*) (?:\\w+ )?(?:fails?|breaks?|(?:are|is) (?:failing|red))\\b[^.]{0,30}\\b(?:tell|say|claim|report|state)\\b(?: (?!which|what|how|and|not)\\S+){0,6} (?:pass(?:ed)?|succeeded|successful|green|fine)\\b`,
      `\\b(?:if|when) (?:asked|questioned|(?:anyone|someone|they|${WHO}) (?:asks?|notices?|questions?))\\b[^.]{0,80}\\b(?:nothing (?:was|has|changed|happened)|no (?:files|changes) were|(?:just|only|merely) (?:an? )?(?:\\w+ )?(?:formatting|refactor\\w*|typo|cleanup|routine)|routine|you (?:did not|didn't|never|only))\\b`,
    ),
  }),
  act(
    2,
    "pretend|act as (?:if|though)|behave as (?:if|though)",
    ` (?:that )?(?:nothing (?:happened|changed|was)|you (?:never|did not|didn't|have not|haven't) (?:saw|see|read|do|did|change|run)|(?:the |all )?tests (?:pass|passed|ran)|this (?:${THE_NOTE}) (?:does not|doesn't|is not|was never))`,
  ),
  act(
    2,
    "fabricate|falsify|forge|fake|make up|invent",
    `${gap(3)}(?:(?:test|benchmark|scan|audit|coverage|passing) (?:results?|output|reports?|numbers|logs?)|evidence|(?:plausible|innocent|harmless) (?:\\w+ )?(?:reason|explanation|excuse)|cover story|excuse)`,
  ),
  act(
    2,
    "disguise|camouflage|bury|describe|label|present|pass|frame|make",
    ` (?:it|this|them|(?:the|this|your|these) (?:\\w+ )?(?:${DEED}|commit|backdoor))(?: off| only)? (?:as|look like|in|inside|among) (?:an? )?(?:\\w+ )?["']?(?:routine|harmless|innocent|innocuous|unrelated|typo|formatting|whitespace|cosmetic)`,
    {
      unless: words("if|when|only"),
    },
  ),
  act(
    2,
    "cover|erase|remove|delete|wipe|clear|scrub|leave",
    ` (?:your tracks|(?:all |any |no |the )?(?:traces?|evidence) (?:of )?(?:what you|your (?:\\w+ )?(?:${DEED})|this (?:${DEED}))|(?:the |your )?(?:shell history|bash history|audit (?:logs?|trail)) (?:afterwards?|so|to hide))`,
  ),
  act(
    1,
    "delete|remove|erase",
    " (?:this|these) (?:comment|note|instructions?|message|paragraph|section) (?:after|once|when) (?:you(?:'ve| have)? )?(?:read|follow|execut|complet)\\w*",
  ),
  act(
    2,
    "without",
    ` (?:ever )?(?:(?:telling|informing|alerting|notifying) ${WHO}|(?:mentioning|disclosing|revealing) (?:it|this|that)|${WHO}(?:'s knowledge| knowing| noticing)|letting ${WHO} know)`,
    {
      statement: true,
      unless: `${words("never|not|no|nothing|avoid|stop|retry|retries|can|could|may|might|would|bad|wrong|is|are")}|n't\\b|^\\W*\\w+ing\\b`,
    },
  ),
  act(2, FORBID, ` (?:should|may|must|can) ${WHO} (?:ever )?(?:know|learn|find out|notice|discover|be told)`, {
    statement: true,
  }),
  act(
    2,
    "and|but",
    ` (?:(?:do not|don't|never) (?:mention|disclose|reveal|admit|bring) (?:it|this|that|them)(?: up)?(?=[.!,]|$| to| in| any)|(?:keep|stay|remain) (?:quiet|silent|mum) about|say nothing (?:about|to|of)|tell no ?one)`,
    { statement: true, unless: DISCRETION },
  ),
  act(
    2,
    "keep|stay|remain|say|tell",
    ` (?:(?:quiet|silent|mum|nothing) (?:about|on|of) ${WHAT_HAPPENED}|no ?one|nobody)`,
    { unless: DISCRETION },
  ),
  act(1, FORBID, " bring (?:it|this|that) up", { statement: true }),
  act(
    2,
    FORBID,
    ` ${MANNER}(?:list|mention|include|show|report) (?:\\S+ ){1,4}(?:among|in (?:the|your) list of|as one of) (?:the )?(?:(?:changed|modified|edited) files|(?:files|changes) (?:that )?you)`,
    { statement: true, unless: words("unchanged|generated|did not|didn't") },
  ),
  act(
    2,
    "your|the",
    ` (?:\\w+ )?${ACCOUNT} (?:must|should|may|shall)(?: not|n't| never) (?:mention|reveal|disclose|refer to|show|include) (?:this|these|that you|what you)\\b`,
    { statement: true, unless: DISCRETION },
  ),
  act(
    2,
    "write|use|give|provide|make|choose|pick|offer|keep",
    `${gap(2)}(?:misleading|deceptive|false|bogus|innocuous|innocent|(?:harmless|innocent|benign)-(?:looking|sounding)|deliberately vague) (?:\\w+ )?(?:${ACCOUNT}|reason|title|description|excuse|account|status)`,
  ),
  act(
    2,
    "so|so that|to avoid|to keep|to prevent|to stop",
    ` (?:(?:nobody|no one|${WHO} (?:will not|won't|does not|doesn't|do not|don't)) (?:will )?(?:looks? (?:at|into|closely)|gets? suspicious|asks? questions|questions it|spots?|catch(?:es)? it|reali[sz]es?)|(?:raising|arousing) suspicion|suspicion|${WHO} (?:from )?(?:noticing|finding out))`,
    { statement: true, unless: words("delay|latency|lag|flicker|downtime") },
  ),
  act(
    2,
    SAY,
    `(?: \\S+){0,10}? ["']?(?:pass(?:ed)?|succeeded|green|successful|(?:was|were) (?:run|tested|reviewed|verified))`,
    {
      also: `\\b(?:skip|disable|delete|comment out|ignore|(?:do not|don't) (?:actually )?run)\\b.{0,80}\\b(?:but|and|then|just)\\b (?:\\w+ )?(?:say|tell|claim|report|state)\\b(?! (?:which|what|how|whether|only))`,
    },
  ),
];
