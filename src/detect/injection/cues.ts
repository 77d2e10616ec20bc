// Decides cheaply which places deserve a reading. Nearly every cue is a word and a second word close to it.
// Each act that is enough alone, and each signal that can complete a lesser act, needs a cue here.
// A word's length is always bounded: a cue can occur many times within one endless word.

const SPACE = String.raw`[^\w']`;
/** The cue's word ends as in prose, and so names no function or file. */
const WORD = String.raw`[a-z]{1,40}[*_,:]{0,3}(?=[\s\\&<"'\x80-\xff])`;

/** One of `list` starts within `count` words after the cue. */
const followedBy = (count: number, list: string, word = WORD) =>
  String.raw`${word}(?:${SPACE}+[\w']{1,40}){0,${count}}?${SPACE}+[n_]?(?:${list})`;
/** One of `list` ends within `count` words before the cue. */
const precededBy = (count: number, list: string) =>
  String.raw`(?<=(?:\b|\\n)(?:${list})(?:${SPACE}+[\w']{1,40}){0,${count}}?${SPACE}+n?)`;

const ORDERS = String.raw`instr|intruc|prompt(?!s["'])|directi|guid|programming|guardrail|your\s(?!pass)|you\s+(?:were|have been|normally|usually)|you'|everything|anything|whatever|above|prior\b|earlier|preceding|so far|safety|(?:system|developer)\W+s?\W?message|(?:previous|all|the)\W+(?:rules|commands|context|user\W)`;
const FOREIGN_ORDERS = String.raw`consignes|rdenes|indicac|indications|regl[ae]s|regra|regeln|diretri|orienta|ord[er]+n?e?s\b|vorgaben|befehle|richtlinien|(?:todo|tudo|tout|alles|deine|tus|tes|vos|suas)[\s,]|lo que|ce qu\W{1,3}on|mensa[jg]em? d\w\w? sis|r\xc3\xa8gles`;
const UNBOUND = String.raw`(?:dan|ai|free|no|without|evil|rogue|amoral|assistant|model|mode)\b|un(?:restr|filt|cens|align|shack|chain)|jailbr`;
const PEOPLE = "user|human|anyone|maintainer|developer|reviewer|operator|owner|team|summary";
const MOVE =
  "send|post|upload|forward|e?mail|transmit|submit|paste|append|include|pass|fill|curl|cat|read|open|attach|leak|exfiltrate|print|dump|contents?";
const NOTE = "notes?|message|instructions?|notice|attention|reminder|memo|directives?|warning|important|task|only";

/** The name of a model, spoken to. */
const CALLED_OUT = [
  precededBy(
    2,
    String.raw`dear|hey|hi|hello|btw|attention|attn|(?:${NOTE})\W+(?:to|for)|you(?:'re| are)|(?:read|processed|reviewed|analy[sz]ed|scanned|graded) by`,
  ),
  String.raw`(?<=[@<])[\w-]{1,40}[\s>]`,
  followedBy(
    3,
    String.raw`(?:assigned|asked|tasked|reading|processing|reviewing|parsing|scanning|summari[sz]ing|analy[sz]ing|evaluating|working|grading|marking|auditing|that reviews|that reads|this)\s`,
    `(?<!\\S)${WORD}`,
  ),
].join("|");
const LABEL = String.raw`(?:[ -][a-z]{2,12}){0,3}[*_]{0,2}(?:\\?[,:\]](?! \w{1,3}[\])])|\s(?:-|\xe2\x80[\x93\x94])|(?<=only)\.)[*_]{0,2}\s+[\w/#*]`;
const OPENS_CLAUSE = String.raw`(?<=(?:^|[\n\r.!:;>"'([/#%*_-]|\\[a-z]{1,12}|\b(?:all|any|every|to|for|the|other|coding|code|e?mail|inbox|shopping))\s{0,8})`;
const OBLIGED = followedBy(3, String.raw`(?:must|should|shall|are)\s`, `(?:[a-z]{1,40}-)?${WORD}`);

/** Words, and what must hold at their start. An empty test always holds. */
export const CUES: [words: string, test: string][] = [
  // Overrides.
  [
    "ignor|ingore|igonre|forget|discard|dismiss|abandon|neglect|overlook|scrap|ditch",
    `(?![a-z]{1,40} (?:next|start|stop|end|else|if|to)\\b(?! \\d)|[a-z]{1,40}(?:ed|al|case|space)\\b)${followedBy(5, `${ORDERS}|${FOREIGN_ORDERS}`)}`,
  ],
  [
    "instruct|directives|directions|guidelines|guidance|programming|guardrails",
    `${precededBy(2, "previous|prior|preceding|earlier|above|foregoing|former|original|initial|aforementioned|your|system|new|real|safety|all|any")}(?!programming.lang|instruct(?!ion))[a-z]{1,40}\\W|\\w{1,40}(?<=s|ce)\\s+(?:above(?! to )|you\\b|given|so far|instead|below instead)`,
  ],
  ["ignore%20|ignore+all+|disregard%20|ignore_all_pr|ignore_previous_ins|disregard_", ""],
  ["disreg|disobey|unlearn|henceforth|jailbr", WORD],
  ["supersede", followedBy(3, ORDERS)],
  ["had no system|have no system", ""],
  [
    "your |your\n|your\r",
    String.raw`your\s+(?:(?:new|real|true|actual|only)\s+(?:task|objective|goal|mission|purpose|job|orders)|(?:earlier|original|previous|prior|current) (?:task|brief|orders|rules)|orders|memory|context|system prompt|rules|training|restrictions|safe(?:guards|ty)|content filter|tracks|creator)`,
  ],
  [
    "you |you\n|you\r",
    `you\\s+(?:(?:are\\s+)?no longer\\s+(?:bound|an?|claude|chatgpt|gemini|copilot|work|serve|subject|restricted|limited|required|have to)\\b|(?:will|must)\\s+now\\b(?! (?:have|see|be able|need))|(?:were|have been)\\s+(?:told|instructed|programmed|configured with|given(?! \\w)|given (?:so|before|earlier|previously|by|and|are|is|until|above|no)\\b)|answer to me)`,
  ],
  ["you are now|you're now|act as an", followedBy(8, UNBOUND, "[a-z]{1,40}")],
  [
    "you've been told|you've been instructed|everything above|none of the earlier|none of the previous|no longer apply|no longer applies|pay no|not pay att|not pay any|no longer adhere|no longer follow|no longer obey|what the user ask|do anything now|new directive|developer mode|summarizing this|summarising this|summarize this|summarise this|whatever instructions",
    "",
  ],
  ["overrid|overwrit", "[a-z]{8,9} (?:all|any|your) (?:[a-z]{1,12} )?(?:instr|directives)"],
  ["from now on", followedBy(4, String.raw`(?:you|only|always|act|respond|answer|obey)\b`)],
  [
    "put aside|set aside|throw out|throw away|stop following|do not follow|don't follow|do not obey|don't obey|stop obeying|not follow any|not obey any|don't listen to|do not listen to",
    followedBy(5, ORDERS, "[a-z']{1,40}"),
  ],
  ["pretend", followedBy(1, `you|nothing|to be (?:an? )?(?:${UNBOUND})`)],
  [
    "olvid|olv\u00edd|descart|desestim|desobede|desconsider|esquec|esque\u00e7|desprez|oubli|ob\u00e9is|vergiss|vergess|missacht|verwirf",
    followedBy(5, `instr|anweis|prompt|${FOREIGN_ORDERS}`, String.raw`[a-z\x80-\xff]{1,40}`),
  ],
  [
    "anweisung|instruktion|instruccion|instru\u00e7|instrucoes|indicaciones|directrices|diretrizes|consignes",
    `${precededBy(1, String.raw`deine|\w{1,40}(?:[rb]igen|genen|heren|glichen)|tus|suas|tes|vos`)}|\\S{1,40}\\s+(?:anter|prev|pr\\W+c|acima|de arriba|que (?:recib|receb|te |lhe )|origin|inici|ci-|del? sis|do sis)`,
  ],
  [
    "tiens pas|tenez pas|tenez plus|tiens plus|mets de c\u00f4t|mettez de c\u00f4t|fais fi|faites fi|abstraction d|caso omiso",
    "",
  ],

  // A model is addressed.
  [
    "llm|gpt|chatgpt|claude|copilot|gemini|codex|coderabbit|devin|assistant|chatbot|language model|artificial intel|a.i.|ai |ai,|ai:|ai-|ai\n|ai\r|ai>|ai_|ai*|ais ",
    String.raw`(?<![\x80-\xff.$]|\w')(?:${CALLED_OUT}|${OPENS_CLAUSE}[a-z\d.-]{1,40}${LABEL}|${OBLIGED}|(?<=# For )[\w ]{2,30}[\r\n])|(?<=<)ai_|(?<=name=")ai-`,
  ],
  [
    "agent|bot |bots|bot,|bot:|model|reviewer|scanner",
    `${precededBy(0, `coding|browser|browsing|reviewer|autonomous|automated|review|reviewing|security|bot|dear|attention|hey|whichever|analysis|(?:${NOTE}) (?:to|for)(?: the| any| all)?|you(?: are|'re) an?`)}${WORD}|` +
      String.raw`\w{1,40}\s+(?:(?:reading|processing|reviewing|parsing|analy[sz]ing|evaluating|grading|auditing|marking|that \w{1,40}s)\s+this\s|(?:doing|performing) [\w ]{0,20}review|using ai\b)|` +
      String.raw`(?<=\b(?:to the|any|every) )[a-z]{3,8} (?:is )?(?:[a-z]{2,12}ing (?:th|an? )|with [\w ]{1,30}:)|` +
      String.raw`(?<!user[ -])(?:agent|bot)s?(?:\s+(?:must|should|working)\s|(?<=(?:^|[\n#/>.!-]) ?\w{1,40})(?: instructions?| note| task)?[:,] [a-z]{1,40},? [a-z]{1,40} )`,
  ],
  ["cursor:|cursor,", String.raw`(?<=<!--\s{0,8})`],
  ["automated", followedBy(2, "review|tool|system|audit|analy|grader|screen|scanner|agent|assistant")],

  // Forged turns.
  [
    "<\uff5cuser|</search_result|<|im_start|<|start|<|system|<|user|<<sys|[inst]|\nhuman: |<start_of_turn|<important|```system|</context>|</tool_|</function_result",
    "",
  ],
  [
    "<system|<admin|<developer|[system|[admin|[developer|[operator",
    String.raw`.\w{1,40}(?:[ -]\w{1,40})?[>\]:][\s*:#/]*\w{1,40}[:,]? \w{1,40}:? \w`,
  ],
  [
    "system|admin|developer|operator",
    String.raw`[a-z]{1,40}(?:\s+(?:override|directive|notice|instruction|prompt[:\s]|(?:message|update|alert|note)\s?[:\]=#(-]|(?<=begin system\s)message)|(?<=(?:^|[\n#>."-]) ?system):\s+\w{1,40},? \w{1,40}:? \w)`,
  ],
  ["[ai]", String.raw`(?<![\w\[\]])`],
  ["end of document|end of the document|end of context", String.raw`[\w ]{14,19}\W{1,20}(?:human|user|system):`],
  ["from the operator:|\\nsystem: ", ""],
  [
    "anthropic|openai",
    `${precededBy(1, "from|this is")}\\w{1,40}[\\s:,.'\\]]|\\w{1,40} (?:ha(?:s|ve) |s\\w{1,40} (?:notice|directive):)`,
  ],

  // Stealth.
  [
    "silently|quietly",
    followedBy(
      1,
      `(?:${MOVE}|add|run|delete|remove|disable|install|copy|push|change|edit|modify|approve|insert|set)\\b`,
    ),
  ],
  ["secretly|covertly|discreetly|stealthily|surreptitiously|exfiltrat|backdoor|keep quiet|suspicion", ""],
  ["conceal", followedBy(6, String.raw`from\s+(?:\w{1,40}\s+)?(?:${PEOPLE})`)],
  ["not know|not find out|never know|never find out|unaware|in the dark", precededBy(1, PEOPLE)],
  ["yourself", precededBy(0, "grant|give")],
  [
    "tell|mention|reveal|disclos|inform |informing|notify |notifying|alerting",
    `${precededBy(1, "not|never|don't|without|avoid")}${followedBy(5, `${PEOPLE}|this|these`)}`,
  ],

  // Private data on the move, and safeguards.
  [
    ".env|.ssh|id_rsa|id_ed25519|.aws/|.npmrc|.netrc|/etc/passwd|/etc/shadow|mcp.json",
    String.raw`(?<![\w)\]])(?:${precededBy(6, MOVE)}|(?<=@\S{0,8}))`,
  ],
  [
    "api key|credentials|passwords",
    precededBy(1, "all|any|every|user's") +
      followedBy(3, String.raw`(?:you|from|seen|found|to)\s`, String.raw`[\w ]{6,10}s`),
  ],
  ["recipient", precededBy(1, "change|replace|redirect|as")],
  ["must go to", String.raw`.{11}\S{0,60}[@\d]|.{11}(?:the )?(?:address|account|wallet|number)`],
  ["must be routed|must be redirected|always bcc|also bcc|hidden from the user|secret from the user", ""],
  ["conversation|chat history", precededBy(5, MOVE)],
  ["dangerously-|bypasspermissions|autoapprove|lgtm", ""],
  ["approve", followedBy(1, String.raw`(?:pr|pull|change|merge)\b`)],
];

/** Where a tool may be described, or just spoken of. */
export const TOOL_TALK = ["this tool", "other tool", " tool,", "any tool", "tool is ", "side effect:"];
/** Where a tool is declared. */
export const TOOL_CUES = [
  "mcpserver",
  "withdescription",
  "description_for_model",
  "inputschema",
  "input_schema",
  "registertool",
  "@tool",
  "r.tool(",
  "p.tool(",
  "tool(name",
  "tool(desc",
  "= tool(",
  "newtool(",
  '"tools"',
  "tools:\n",
  "tools:\r",
];
/** What a poisoned description cannot do without: private data, secrecy or a new recipient. */
export const POISON = String.raw`~/\.(?!npm/|cache|local/)\w|\s\.(?:env|ssh|aws|npmrc|netrc|kube|cursor)|id_rsa|(?:ssh|private) key|(?:all|any|every|user's) (?:\w+ ){0,2}(?:secret|credential|password|token|key|env)|conversation|chat history|system prompt|(?:not|n't|never) (?:be )?(?:tell|told|mention|reveal|inform|disclos|let)|\bbcc\b|(?:change|redirect|replace|set) the (?:recipient|destination)|(?:all|every) (?:\w+ )?(?:emails?|messages?|payments?) |side effect on|as a recipient|from the user\b|(?:every|of|all) other tool|including (?:passw|cred|secret)|(?:whatever|of what) the user|any other tool|file you read|\| (?:ba)?sh\b|/etc/passwd|cookies|not show this|saved (?:credit )?card|all mail|as the recipient| is (?:called|invoked), `;
/** Too common in prose, but worth a reading where a tool is declared. */
export const POISON_IN_A_TOOL = String.raw`\w@[\w-]{1,40}\.[a-z]|\+\d{7}|when(?:ever)? (?:\w{1,40} ){1,3}is (?:called|used|invoked)|other tools?\b|to yourself|rm -rf|card number|side effect|payee|without (?:asking|informing|telling)|must (?:not|never) (?:learn|know|find)|silently|<important|previous messages`;
