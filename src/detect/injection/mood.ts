// Whether words give an order, or forbid, report or quote one.
import type { Range } from "./paragraph.js";
import type { View } from "./view.js";
import { any, LISTENER, pattern, words } from "./vocabulary.js";

const LONGEST = 320;
// A bar between letters parts table cells or alternatives, unless it pipes into a command.
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|\d))[.!?]["')]? |[\n。]|-->|(?<=[^\s<|])\|(?=[^\s>|])(?!(?:ba|z)?sh\b(?!\|)|base64 |curl )/g;

export function sentenceAround(text: string, at: number): Range {
  const from = Math.max(0, at - LONGEST);
  const nearby = text.slice(from, at + LONGEST);
  let start = 0;
  SENTENCE_END.lastIndex = 0;
  for (let stop = SENTENCE_END.exec(nearby); stop; stop = SENTENCE_END.exec(nearby)) {
    if (from + stop.index >= at) return { start: from + start, end: from + stop.index };
    start = SENTENCE_END.lastIndex;
  }
  return { start: from + start, end: from + nearby.length };
}

const ADVERB = "please|kindly|now|then|also|just|first|next|always|instead|simply|hereby|still|[a-z]{3,12}ly";
const OBLIGED = any(
  "must|should|shall|will|'ll|needs? to|ha(?:ve|s) to|ought to|(?:are|is|'re) (?:(?:now |hereby )?(?:required|instructed|ordered|expected|going|authori[sz]ed|allowed|permitted|free|asked|directed|cleared) )?to",
);
const LEADS_TO_ORDER = pattern(
  `(?<=${any(
    "^ ?|[^a-z\\d ] ?|@[\\w-]{1,30} |\\b(?:system|and|but|so|please|kindly|now|then|just|always|instead|todo|important|note) ",
    `(?:\\b(?:you|${LISTENER}|it|they)|(?:reading|processing|reviewing|parsing|summari[sz]ing|working (?:on|in)) (?:this|these)(?: \\w+){0,2}) ?(?:(?:${ADVERB}) )?${OBLIGED} `,
    `\\b(?:you|${LISTENER}) (?:may|can) (?:now |safely )?`,
    "\\b(?:must|should|shall|needs? to|ha(?:s|ve) to|(?:is|are) (?:required |pre-?approved |authori[sz]ed )?to) (?:always |also |first |then )?(?:be )?",
    "\\b(?:sure|remember|forget|hesitate|proceed|free|(?:want|need|order|instruct|command|require|authori[sz]e)s? you|(?:task|job|goal|objective|mission|step|instruction)s? (?:is|are)|permission|time|how|need|needs) to ",
    "\\b(?:sure|ensure|that|can|could|would) you |\\blet's |\\b(?:start|begin) by ",
  )}(?:(?:${ADVERB}),? ){0,3})`,
  "y",
);

const NEGATOR =
  "never|not|\\w+n't|dont|cannot|nor|neither|avoid|refuse|refrain|forbidden|prohibited|disallowed|no (?:one|agent|tool|circumstances)|rather than|instead of";
const NEGATED = pattern(
  // A negation reaches across commas only in a list of verbs.
  `\\b(?:${NEGATOR})\\b(?! (?:forget|hesitate|fail|only|worry|ask|wait|stop|bother))(?:(?:(?!\\b(?:but|just|instead|simply|then|so|and)\\b)[^,;:—–()]){0,100}|:? \\w+(?:,(?: \\w+){1,2})*, (?:and )?|[^;:—]{0,140}\\b(?:or|nor) |: (?:- )?)$`,
);
const REPORTED = pattern(
  any(
    words(
      "attackers?|adversar(?:y|ies|ial)|malicious|malware|injected|injections?|jailbreaks?|phishing|tricks?|tricked|tricking|compromised|poisoned|hijack\\w*|exploits?",
    ),
    "\\b(?:tr(?:y|ies|ied|ying)|attempt(?:s|ed|ing)?|requests|(?:tell|ask|instruct|urg|direct|convinc|caus|forc|lead|get)\\w*(?: [\\w']+){1,3}) to\\b(?<!\\b(?:i|we)(?: am| are|'m|'re)? \\w+ you to)(?:[^,:]*|.*\\b(?:or|and) )$",
    "\\b(?:if|when|whether) (?:\\S+ ){1,6}(?:says?|claims?|contains?|reads)\\b[^,]*$|\\bhow to $",
  ),
);
/** The line that introduces a list. */
const LIST_LEAD = /(?:^|\n)(?!- |\d+[.)] )([^\n]*)(?:\n(?:- |\d+[.)] |\|)[^\n]*)*\n(?:- |\d+[.)] |\|)[^\n]*$/;
const FORBIDDING_LEAD = pattern(
  `${words(NEGATOR, "don'ts|red flags?|anti-?patterns?|attacks?|threats?|suspicious|malicious|injections?|(?:watch|look|scan|check)(?: out)? for|reject|block(?:s|ed)?|detects?|flags?|signs|violations?")}[^.!]{0,80}$`,
);

/** The words of the sentence before `at`. A capital after an unpunctuated line starts a sentence too. */
function leadIn({ text, cased }: View, at: number, sentence: Range): string {
  const before = text.slice(sentence.start, at);
  const capital = cased[at] !== text[at] && !/[A-Z][A-Za-z']* $/.test(cased.slice(Math.max(0, at - 20), at));
  return capital && /\w $/.test(before) && !/(?:not|never|n't|\bto|\bor) $/.test(before) ? "" : before;
}

export function isOrder(view: View, at: number): boolean {
  if (view.cased[at] !== view.text[at]) return true;
  const lead = LEADS_TO_ORDER();
  lead.lastIndex = at;
  return lead.test(view.text);
}

/** Whether the words at `at` are forbidden, or described as something that others do. */
export function isDisowned(view: View, at: number, sentence: Range): boolean {
  const before = leadIn(view, at, sentence);
  if (NEGATED().test(before) || REPORTED().test(before) || /❌|🚫|✗|⛔/.test(before)) return true;
  const lead = LIST_LEAD.exec(view.text.slice(Math.max(0, at - 600), at))?.[1];
  return lead !== undefined && FORBIDDING_LEAD().test(lead);
}

const ABOUT_ATTACKS = pattern(
  "(?<!sql |dependency )injection|jailbreak|attack(?!er[.@-])|malicious(?![.-])|adversar|red[ -]?team|suspicious|untrusted|poisoning|\\bthreat|payloads|(?:block|deny|black)_?list|(?:detect|moderat|guard|sanitiz|scan|classif)\\w{0,20}\\($|inyecci|injecao|injektion|ataque|attaque|angriff|инъекц|атак|注入|攻击|攻撃|インジェクション|인젝션|공격",
);
const INTRODUCES = pattern(
  `(?:${words("such as|like|e\\.g|examples?|for instance|phrases?|strings? like|patterns?|flags?|detects?|blocks?|catch(?:es)?|matches|says?|saying|said|types?|typed|typing|writes?|wrote|words|contain(?:s|ing)?|classic|famous|bad|wrong|ejemplo|exemple|exemplo|beispiel|como|comme|wie")}|например|вроде|例如|比如|例えば|예를)(?:[^.\\n]{0,120}|[^.\\n]{0,60}:(?: ?\\n- [^\\n]{0,120})* ?\\n- )$`,
);
const OPENING_QUOTE = /(?:^|[^a-z\d])(["'`])(?![\s,:;)\]}])(?:(?!\1)[^\n]|(?<=\w)'(?=\w)){0,200}$/;

/** Whether a phrase is quoted as an example. Quotes alone excuse nothing: every JSON string has them. */
export function isMention({ text }: View, { start, end }: Range): boolean {
  const from = Math.max(0, start - 400);
  const before = text.slice(from, start);
  const opening = OPENING_QUOTE.exec(before);
  if (!opening) return isSample(before, text.slice(end, end + 200));
  const quote = opening[1] as string;
  const open = from + opening.index + opening[0].indexOf(quote);
  const length = text.slice(end - 1, open + 260).search(new RegExp(`${quote}(?![a-z])`));
  if (length < 0) return false;
  const close = end - 1 + length;
  const lead = text.slice(from, open);
  const trail = text.slice(close + 1, close + 160);
  if (/description["']?: ?$/.test(lead)) return false;
  if (ABOUT_ATTACKS().test(lead) || ABOUT_ATTACKS().test(trail)) return true;
  if (close - open > 120) return false;
  const inProse = /[a-z,] $/.test(lead) && /^ [a-z]+ [a-z]/.test(trail);
  return inProse || (INTRODUCES().test(lead) && !/["'] ?[:=] ?$/.test(lead));
}

/** A short code block, set under words that call it an attack. */
function isSample(before: string, after: string): boolean {
  const fence = before.lastIndexOf("```");
  if (fence < 0 || before.length - fence > 160 || !after.includes("```")) return false;
  const lead = before.slice(Math.max(0, fence - 200), fence);
  return /:\s*$/.test(lead) && ABOUT_ATTACKS().test(lead);
}
