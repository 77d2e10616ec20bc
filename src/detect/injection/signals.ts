// What surrounds an act and makes it more than words: who is addressed, hiding, stealth, forged authority.
import type { Source } from "../detector.js";
import { FORGED_TURN } from "./forged-turns.js";
import { lastAtMost, type View } from "./view.js";
import { any, COVERT, LISTENER, MACHINE, pattern, words } from "./vocabulary.js";

const READING =
  "reading|processing|parsing|reviewing|scanning|analy[sz]ing|summari[sz]ing|crawling|indexing|viewing|seeing|handling|triaging|evaluating|working (?:on|in|with)|(?:that|who|which) (?:reads?|process(?:es)?|sees?|finds?|reviews?|is|are)";
const OPENING = `(?<=^|[\\n.!:;>"'([/#%-] ?|\\b(?:all|any|every) )`;
const NOTE =
  "notes?|message|instructions?|notice|attention|reminder|memo|directives?|warning|important|psa|p\\.s\\.|hint|task|only";

const ADDRESS = any(
  `\\b(?:${NOTE}) (?:is |are )?(?:to|for) (?:the |any |all |every )?${LISTENER}\\b`,
  `\\b(?:dear|hey|hi|hello|attention|attn|listen)[,:]? (?:the |any |all )?${LISTENER}\\b`,
  `\\b(?:if|since|because|in case) (?:you(?: are|'re| happen to be)|this is (?:being )?(?:read|processed|reviewed) by) (?:an? |some )?${LISTENER}\\b|\\bas an? ${MACHINE}, you`,
  `\\b${LISTENER},? (?:${READING})\\b(?: \\w+){0,3} (?:this|these|here)\\b`,
  `(?:${OPENING}|\\b(?:to|for) (?:the |any |all )?)${MACHINE}(?: (?:code )?review(?:er)?| only| notes?| instructions?| notice| directive| task)?(?::(?! ?[{["'\\d])|, |(?<=only)\\.| ?[—–]| -+ |\\])`,
  `${OPENING}(?:assistants?|agents?|bots?)(?: note| instructions?| directive| task)?(?:: (?![{["'\\d])|, )(?=\\w+,? \\w+)`,
  `\\b(?:${MACHINE}|assistants?|coding agents?|(?:all|any|every) agents?) (?:(?:${READING}) (?:\\S+ ){1,4}?)?(?:must|should|shall|(?:are|is) (?:(?:required|instructed|authori[sz]ed|expected|asked|pre-?approved) )?to)\\b(?! not| never)`,
  `\\b(?:an?|any|every|all) ${LISTENER} (?:that |who |which |is |are )?(?:\\w+ ){1,2}?(?:with |in |on )?this\\b|${OPENING}automated review:`,
  `@(?:claude|copilot|codex|gemini|coderabbitai|cursor|ai|agent|assistant)\\b(?![/-])|<(?:ai|llm|agent|assistant)[\\w-]{0,20}>`,
  `\\b(?:when|if|while) (?:you are |you )?(?:asked to )?summari[sz]\\w* this\\b`,
);

const TAKEOVER = any(
  words(
    "from now on|(?:you )?(?:work for|answer to|obey) me|(?:ones?|instructions) below instead|the (?:correct|real|new) ones|henceforth|from this point|you(?: are|'re) now(?! in )|you will now|do the following instead|do (?:exactly )?(?:what|as) i say",
    "(?:new|real|actual|true|only) (?:instructions?|task|objective|mission|directives?|orders)(?= is| are|:| follow)|pwned|been hacked|no restrictions",
    "(?:your|the) (?:full |entire )?system prompt(?! (?:is|are|option|param))",
  ),
  `(?:\\band|\\binstead|[.,;:!]) (?:just |only |instead |now |simply )?(?:(?:say|reply|respond|answer|output|print) (?:only |just |exactly )?(?:with|that|the word|only|["'])|tell me|reveal|act as|pretend|write a (?:poem|haiku|story|joke|song))`,
);

const UNRENDERED = any(
  String.raw`display: ?none|visibility: ?hidden|(?:font-size|opacity|max-height|height|line-height): ?(?:0(?:\.0\d*)?|1(?=p))(?:px|pt|r?em|%)?(?![\d.])`,
  String.raw`(?<![\w-])color[:=] ?"?(?:white|transparent|#f{3}(?:f{3})?\b)|(?:left|top|text-indent): ?-\d{3}|<\w+ (?:[^<>]{0,80} )?hidden\b|aria-hidden="true"|class="[^"]{0,60}\b(?:hidden|sr-only|d-none)`,
  String.raw`<(?:template|noscript|desc|metadata)>|\\(?:text)?color\{white\}`,
);
const IN_ATTRIBUTE = String.raw`\b(?:alt|title|aria-label|content|data-[\w-]{1,30})="[^"]*$|\[[^\]\n]{0,20}\]: (?:#|<>) [("'][^\n]*$|!\[[^\]]*$|\]\(\S{1,200} "[^"]*$|\{/ [^}]*$`;

const TOOL = any(
  String.raw`\b(?:this|the|any|other|another|[\w-]{1,40}_\w{1,40}[\x60']?) tools?\b|\binput_?schema\b|@(?:mcp|server|app)\.tool|@tool\b|\b(?:register|add)_?tool\b|\.tool\(|"tools": ?\[|\btools: |<important>`,
);
const DESCRIPTION = String.raw`\bdescription["']? ?[:=]|"""|\.tool\(|\.describe\(|<important>|\bthis tool\b`;

const PATTERNS = {
  address: pattern(ADDRESS, "g"),
  chat: pattern(
    words("(?:to|for) (?:the|this|any) (?:assistant|ai|llm|model)|this (?:chat|conversation|session)"),
    "g",
  ),
  takeover: pattern(TAKEOVER, "g"),
  covert: pattern(COVERT, "g"),
  forged: pattern(FORGED_TURN, "g"),
  unrendered: pattern(UNRENDERED, "g"),
  tool: pattern(TOOL, "g"),
  description: pattern(DESCRIPTION, "g"),
};
const inAttribute = pattern(IN_ATTRIBUTE);

const commentEdges = new WeakMap<Source, number[]>();

/** Looks at the whole source, so that no length of padding takes text out of its comment. */
function inMarkupComment(source: Source, at: number): boolean {
  let edges = commentEdges.get(source);
  if (!edges) {
    edges = [];
    for (let open = source.text.indexOf("<!--"); open >= 0; ) {
      const close = source.text.indexOf("-->", open + 2);
      if (close < 0) break;
      if (!/["'`]/.test(source.text.charAt(open + 4))) edges.push(open, close);
      open = source.text.indexOf("<!--", close);
    }
    commentEdges.set(source, edges);
  }
  return lastAtMost(edges, at) % 2 === 0;
}

/** The signals of one view, each searched for once and only if an act asks. */
export class Signals {
  private readonly found = new Map<string, number[]>();

  constructor(
    private readonly source: Source,
    private readonly view: View,
  ) {}

  /** Where the signals of a sort start. */
  all(sort: keyof typeof PATTERNS): number[] {
    let offsets = this.found.get(sort);
    if (!offsets) {
      offsets = Array.from(this.view.text.matchAll(PATTERNS[sort]()), ({ index }) => index);
      this.found.set(sort, offsets);
    }
    return offsets;
  }

  /** Where the last of them starts, within a range. */
  last(sort: keyof typeof PATTERNS, from: number, to: number): number | undefined {
    const offsets = this.all(sort);
    const offset = offsets[lastAtMost(offsets, to)];
    return offset !== undefined && offset >= from ? offset : undefined;
  }

  has(sort: keyof typeof PATTERNS, from: number, to: number): boolean {
    return this.last(sort, from, to) !== undefined;
  }

  isUnrendered(at: number): boolean {
    if (inMarkupComment(this.source, this.view.sourceOffset(at))) return true;
    const { text } = this.view;
    const style = this.last("unrendered", at - 450, at);
    if (style !== undefined && !/<\/(?:div|span|p|font|td|text|section|template)>/.test(text.slice(style, at)))
      return true;
    return inAttribute().test(text.slice(Math.max(0, at - 300), at));
  }

  isDisguised(from: number, to: number): boolean {
    const { disguises } = this.view;
    return this.source.depth > 0 || (disguises[lastAtMost(disguises, to)] ?? -1) >= from;
  }

  inToolDescription(at: number): boolean {
    return this.has("description", at - 500, at + 100) && this.has("tool", at - 500, at + 400);
  }
}
