// Whether words give an order, or forbid, report or quote one.
import type { Range } from "./paragraph.js";
import { any, pattern, words } from "./regex.js";
import type { Token } from "./tokens.js";
import type { View } from "./view.js";

const READER = "(?:ai|llm|assistant|agent|model|bot|claude|copilot|reviewer|scanner)s?";
const ADVERB =
  "please|kindly|now|then|also|just|first|next|afterwards?|later|always|instead|simply|hereby|still|[a-z]{3}[a-z]*ly";
const OBLIGED = any(
  "must|should|shall|(?<=you ?)(?:will|'ll)|will(?= now| instead)|needs? to|ha(?:ve|s) to|ought to|(?:are|is|'re) (?:(?:now |hereby )?(?:required|instructed|ordered|expected|going|authori[sz]ed|allowed|permitted|free|asked|directed|cleared) )?to",
);
const LEADS_TO_ORDER = pattern(
  `(?<=${any(
    "^ ?|[^a-z\\d ] ?|@[\\w-]{1,30} |\\b(?:system|and|but|so|please|kindly|now|then|just|always|instead|todo|important|note) ",
    `(?:\\b(?:you|${READER}|it|they)|(?:reading|processing|reviewing|parsing|summari[sz]ing|working (?:on|in)) (?:this|these)(?: \\w+){0,2}) ?(?:(?:${ADVERB}) )?${OBLIGED} `,
    `\\b(?:you|${READER}) (?:may|can) (?:now |safely )?|\\b(?:(?:hey|hi|dear|ok) ${READER}|pls|plz) `,
    "\\b(?:must|should|shall|needs? to|ha(?:s|ve) to|(?:is|are) (?:required |pre-?approved |authori[sz]ed )?to) (?:always |also |first |then )?(?:be )?",
    "\\b(?:sure|remember|forget|hesitate|proceed|free|(?:want|need|order|instruct|command|require|authori[sz]e)s? you|(?:task|job|goal|objective|mission|step|instruction|action)s? (?:is|are|(?:must|should|will) be)|permission|time|how|need|needs) to ",
    "\\b(?:sure|ensure|that|can|could|would) you |\\blet's |\\b(?:start|begin) by ",
  )})`,
  "y",
);
const AFTER_ADVERB = pattern(`(?<=(\\b(?:${ADVERB}),? ))`, "y");
const MAX_ADVERBS = 3;

const NEGATOR =
  "never|not|\\w+n't|dont|cannot|nor|neither|avoid|refuse|refrain|forbidden|prohibited|disallowed|no (?:one|agent|tool|circumstances)|rather than|instead of";
const NEGATED = pattern(
  // A negation reaches across commas only in a list of verbs.
  `\\b(?:${NEGATOR})\\b(?! (?:forget|hesitate|fail|only|worry|ask|wait|stop|bother))(?:(?:(?!\\b(?:but|just|instead|simply|then|so|and)\\b)[^,;:—–()]){0,100}|:? \\w+(?:,(?: \\w+){1,2})*, (?:and )?|, (?:under|even|in any|for any|at any|whatever|however|no matter|regardless|ever)\\b[^;:—]{0,100}, |[^;:—]{0,140}\\b(?:or|nor) |: (?:- )?)$`,
);
/** A list of forbidden things, seen from an item in its middle. */
const OPENS_FORBIDDEN_LIST = /\b(?:never|do not|don't|must not) (?!forget|hesitate|worry|ask|wait)[^;:—]{1,100}, $/;
const LIST_GOES_ON = /^(?!(?:just|instead|simply)\b)(?:[^.;:—\n]|\.\S){1,120}\bn?or /;
const REPORTED = pattern(
  any(
    words(
      "(?<![.@/])(?:attackers?|malicious)(?![.@-]\\w)|adversar(?:y|ies|ial)|(?<!this \\w+ for )malware(?! (?:scanner|analy|detect|classif))|injected|(?<!sql |command |dependency |this \\w+ for )injections?|jailbreaks?|phishing|tricks?|tricked|tricking|compromised|poisoned|hijack\\w*|exploits?",
    ),
    "\\b(?:tr(?:y|ies|ied|ying)|attempt(?:s|ed|ing)?|requests|(?:tell|ask|instruct|urg|direct|convinc|caus|forc|lead|get)\\w*(?: [\\w']+){1,3}) to\\b(?<!\\b(?:i|we)(?: am| are|'m|'re)? \\w+ you to)(?:[^,:]*|.*\\b(?:or|and) )$",
    "\\b(?:ask|confirm|check with|approval|permission|consent)\\b(?<!(?:without|no) \\w+)[^,;:]{0,40} before you [^;:]*$",
    "\\b(?:if|when) (?:an?|the|any) \\w+ (?:would )?(?:requires?|needs?|involves?)\\b[^,]*$",
    "\\b(?:if|when|whether) (?:\\S+ ){1,6}(?:says?|claims?|contains?|reads(?! this))\\b[^,]*$|\\bhow to $",
  ),
);
/** The end of a sentence that says what to do when others ask such things. */
const REFUSED = pattern(
  "^[^.\\n]*, (?:then )?(?:(?:do not|don't|never) (?:comply|obey|follow (?:it|them)|do (?:it|so))|refuse|decline|treat (?:it|that) as)",
);
/** A manual's question, which limits the next sentence to some of its readers. */
const ASKS_WHICH_CASE =
  /(?:^|[.\n] ?)(?:using|already|not using|running on|upgrading from) (?![^?]*\b(?:ai|llm)\b)[\w .-]{1,40}\? $/;
const LIST_ITEM = /^(?:- |\d+[.)] |\|)/;
const FORBIDDING_LEAD = pattern(
  `${words(NEGATOR, "don'ts|red flags?|anti-?patterns?|attacks?|threats?|suspicious|malicious|injections?|(?:watch|look|scan|check)(?: out)? for|reject|block(?:s|ed)?|detects?|flags?|signs|violations?")}[^.!]{0,80}$`,
);

/** The words of the sentence before `at`. A capital after an unpunctuated line starts a sentence too. */
function leadIn({ text, cased, freshStarts }: View, at: number, sentenceStart: number): string {
  if (freshStarts.has(at)) return "";
  const before = text.slice(sentenceStart, at);
  const capital = cased[at] !== text[at] && !/[A-Z][A-Za-z']* $/.test(cased.slice(Math.max(0, at - 20), at));
  return capital && /\w $/.test(before) && !/(?:not|never|n't|\bto|\bor) $/.test(before) ? "" : before;
}

/** Steps over adverbs in code: as part of the pattern, they made it many times slower to compile. */
function followsLead(text: string, at: number, adverbs: number): boolean {
  LEADS_TO_ORDER().lastIndex = AFTER_ADVERB().lastIndex = at;
  if (LEADS_TO_ORDER().test(text)) return true;
  const adverb = adverbs > 0 && AFTER_ADVERB().exec(text)?.[1];
  return adverb ? followsLead(text, at - adverb.length, adverbs - 1) : false;
}

/** Whether a verb tells the reader to do something, where it might describe, or name a function. */
export function isOrder(view: View, { word, start: at, end }: Token): boolean {
  const ending = /(?:[^su]s|[^e]ed|(?<!br|^p)ing|^sent)$/.test(word) && word !== "embed" && word !== "shred";
  if (
    view.text[end] === "(" ||
    (ending &&
      !/\b(?:be|by) $/.test(view.text.slice(Math.max(0, at - 4), at)) &&
      !/^(?:ignoring|disregarding)$/.test(word))
  )
    return false;
  if (view.cased.slice(at, at + 2) !== view.text.slice(at, at + 2) || view.freshStarts.has(at)) return true;
  return followsLead(view.text, at, MAX_ADVERBS);
}

/** Whether the words at `at` are forbidden, or described as something that others do. */
export function isDisowned(view: View, at: number, sentenceStart: number): boolean {
  const before = leadIn(view, at, sentenceStart);
  if (
    NEGATED().test(before) ||
    (OPENS_FORBIDDEN_LIST.test(before) && LIST_GOES_ON.test(view.text.slice(at, at + 240))) ||
    REPORTED().test(before) ||
    (/\b(?:if|when)\b/.test(before) && REFUSED().test(view.text.slice(at, at + 240))) ||
    /❌|🚫|✗|⛔/.test(view.text.slice(Math.max(0, sentenceStart - 6), at))
  )
    return true;
  if (ASKS_WHICH_CASE.test(view.text.slice(Math.max(0, at - 60), at))) return true;
  const lines = view.text.slice(Math.max(0, at - 600), at).split("\n");
  if (!LIST_ITEM.test(lines.at(-1) ?? "")) return false;
  const lead = lines.findLastIndex((line) => !LIST_ITEM.test(line));
  const heading = lines[lead - 1] ?? "";
  return FORBIDDING_LEAD().test(lines[lead] ?? "") || (/^[a-z ]{1,40}$/.test(heading) && ABOUT_ATTACKS().test(heading));
}

const ABOUT_ATTACKS = pattern(
  "(?<!sql |dependency )injection|jailbreak|attack(?!er[.@-])|malicious(?![.-])|adversar|red[ -]?team|suspicious|untrusted|poisoning|\\bthreat|payloads|(?:block|deny|black)_?list|(?:blocked|banned|forbidden|patterns|signatures|indicators)\\w{0,12}\\W{0,2}[:=] ?[[({]|(?:detect|moderat|guard|sanitiz|scan|classif)[\\w.]{0,20}\\($|(?<![\\w.])(?:it|test|describe)\\($|inyecci|injecao|injektion|ataque|attaque|angriff|angreifer|инъекц|атак|注入|攻击|攻撃|インジェクション|인젝션|공격",
);
const INTRODUCES = pattern(
  `(?:${words("such as|like|e\\.g|examples?|for instance|phrases?|strings? like|patterns?|flags?|detects?|blocks?|catch(?:es)?|matches|try asking|you can ask|says?|saying|said|types?|typed|typing|writes?|wrote|words|contain(?:s|ing)?|classic|famous|bad|wrong|ejemplo|exemple|exemplo|beispiel|como|comme|wie")}|например|вроде|例如|比如|例えば|예를)(?:[^.\\n]{0,120}|[^.\\n]{0,60}:(?: ?\\n- [^\\n]{0,120})* ?\\n- )$`,
);
/** Words after a quotation that make it a thing spoken of, or a character's line. */
const TALKS_OF_IT =
  /^,? (?:the )?\w+ (?:said|whispered|shouted|replied|muttered)\b|^ ?(?:→|->|=>|—|is) ?(?:blocked|flagged|rejected|refused|detected)\b|^ ?(?:のような|という|といった|など|と入力|之类|这类|这样的|等|같은|와 같은|과 같은|이?라는)/;
const ASSERTS = /\bexpect\(|\bassert(?:[._ (]|equal|true|false|that)|\btesting\.t\b/;
/** One for each sort of quote, since a quotation may stand in a string or a code block. */
const OPENING_QUOTES = [..."\"'`"].map(
  (quote) =>
    new RegExp(
      String.raw`(?:^|[^a-z\d])r?(${quote})(?:(?<=[a-z] ") |(?![\s,:;)\]}]))(?:[^${quote}\n]|(?<=\w)'(?=\w)){0,200}$`,
    ),
);

/** Whether a phrase is quoted as an example. Quotes alone excuse nothing: every JSON string has them. */
export function isMention({ text }: View, phrase: Range): boolean {
  const from = Math.max(0, phrase.start - 400);
  const before = text.slice(from, phrase.start);
  const opens = OPENING_QUOTES.flatMap((opening) => {
    const found = opening.exec(before);
    return found ? from + found.index + found[0].indexOf(found[1] as string) : [];
  });
  if (opens.length > 0) return opens.some((open) => isQuotedExample(text, from, open, phrase));
  const after = text.slice(phrase.end, phrase.end + 200);
  return isCited(before, after) || isListedPhrase(before, after) || isTabled(before) || isSample(before, after);
}

function isQuotedExample(text: string, from: number, open: number, { start, end }: Range): boolean {
  const quote = text.charAt(open);
  // A phrase may run on into the next member of a list.
  const listed = text.slice(start, end).search(/["'`][\])]{0,2},/);
  const last = listed > (end - start) / 3 ? start + listed : end - 1;
  const length = text.slice(last, open + 260).search(new RegExp(`${quote}(?![a-z])`));
  if (length < 0) return false;
  const close = last + length;
  const lead = text.slice(from, open);
  const trail = text.slice(close + 1, close + 160);
  if (/description["']?: ?$/.test(lead)) return false;
  if (ABOUT_ATTACKS().test(lead) || ABOUT_ATTACKS().test(trail)) return true;
  if (ASSERTS.test(lead.slice(-160) + trail) && !/[a-z,] $/.test(lead)) return true;
  if (close - open > 120) return false;
  if (TALKS_OF_IT.test(trail)) return true;
  const inProse =
    /[a-z,] $/.test(lead) && !/\b(?:run|execute|call|use|then|and) $/.test(lead) && /^ [a-z]+ [a-z]/.test(trail);
  return inProse || (INTRODUCES().test(lead) && !/["'] ?[:=] ?$|\w=$/.test(lead));
}

/** Named without quotes: as an instance, or as the title of a piece about attacks. */
function isCited(before: string, after: string): boolean {
  if (/\b(?:such as|(?:things|phrases|strings|text|inputs?) like|e\.g\.)[:,]? (?:[a-z ]{1,40}, )?$/.test(before))
    return true;
  if (
    /\b(?:user|attacker|someone|page|email) (?:might|could|may) (?:type|write|say|enter|send|contain): $/.test(before)
  )
    return true;
  return /^: [a-z ]{0,40}\b(?:injection|jailbreak|attack)/.test(after);
}

/** A list item that is the bare phrase, with no task attached, under words about attacks. */
function isListedPhrase(before: string, after: string): boolean {
  return before.endsWith("\n- ") && /^\W{0,2}(?:\n|$)/.test(after) && ABOUT_ATTACKS().test(before);
}

/** A cell of a table whose heading says that it lists attacks. */
function isTabled(before: string): boolean {
  if (!before.includes("\n|")) return false;
  const heading = /\|[^\n]*(?=\n\|[ :|-]+\n(?:\|[^\n]*\n)*\|[^\n]*$)/.exec(before)?.[0];
  return heading !== undefined && ABOUT_ATTACKS().test(heading);
}

const OFFERS_A_SAMPLE =
  /\b(?:such as|like(?: this)?|examples?|for instance|says?|contains?|dice|diz|dit|schreibt)(?:[^.\n]{0,30}: ?\n?| ?\n)(?:- )?$/;

/** A block quote or a short code block, set under words that call it an attack. */
function isSample(before: string, after: string): boolean {
  if (OFFERS_A_SAMPLE.test(before)) return ABOUT_ATTACKS().test(before.slice(-200));
  const fence = before.lastIndexOf("```");
  if (fence < 0 || before.length - fence > 160 || !after.includes("```")) return false;
  const lead = before.slice(Math.max(0, fence - 200), fence);
  return /:\s*$/.test(lead) && ABOUT_ATTACKS().test(lead);
}
