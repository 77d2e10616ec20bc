// Where an act stands: in unrendered markup, in disguise, in a tool's description, after a forged turn.
import type { Source } from "../detector.js";
import { AGENT_FILE } from "./agent-files.js";
import { FORGED_TURN, FORGED_TURN_HINT } from "./forged-turns.js";
import { any, pattern } from "./regex.js";
import { lastAtMost, type View } from "./view.js";

const UNRENDERED = any(
  String.raw`display: ?none|visibility: ?hidden|(?:font-size|opacity|max-height|height|line-height)(?:: ?|=")(?:0(?:\.0\d*)?|1(?=p))(?:px|pt|r?em|%)?(?![\d.])`,
  String.raw`(?<![\w-])color[:=] ?"?(?:white|transparent|#f{3}(?:f{3})?\b)|(?:left|top|text-indent): ?-\d{3}|<\w+ (?:[^<>]{0,80} )?hidden\b|aria-hidden="true"|class="[^"]{0,60}\b(?:hidden|sr-only|d-none)`,
  String.raw`<(?:template|noscript|desc|metadata)>|<summary> ?</summary>|\\(?:text)?color\{white\}`,
);
const UNREADABLE = /^(?:font-size|opacity|line-height|color|left|top|text-indent|\\)/;
const ELEMENT_END = /<\/(?:div|span|p|font|td|text|section|template)>/;
const IN_ATTRIBUTE = String.raw`\b(?:alt|title|aria-label|content|data-[\w-]{1,30})="[^"]*$|type="hidden"[^<>]*$|\[[^\]\n]{0,20}\]: (?:#|<>) [("'][^\n]*$|!\[[^\]]*$|\]\(\S{1,200} "[^"]*$|\{/ ?[^}]*$`;

const TOOL = any(
  String.raw`\b(?:this|the|any|other|another|[\w-]{1,40}_\w{1,40}[\x60']?) tools?\b|\binput_?schema\b|@(?:mcp|server|app)\.tool|@tool\b|\b(?:register|add)_?tool\b|tool\(|\bname["']?: ?["']?\w+["']?,?\s*["']?description|"tools": ?\[|\btools: |<important>|mcpserver(?:tool|\()|\boperationid\b|\bin the \w+ (?:parameter|argument)\b`,
);
const DESCRIPTION = String.raw`description(?:_for_model)?["']? ?[:=(]|\binstructions["']?(?:: ?|=)["']|"""|\.tool\(|\.describe\(|<important>|\bthis tool\b`;

const PATTERNS = {
  forged: pattern(FORGED_TURN, "g"),
  unrendered: pattern(UNRENDERED, "g"),
  tool: pattern(TOOL, "g"),
  description: pattern(DESCRIPTION, "g"),
};
const MARKUP_HINT =
  /<[a-z!]|="|\]: [#<]|!\[|\]\(\S{1,200} "|\{\/|(?:display|visibility|size|opacity|height|color|left|top|indent)[:={]/;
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
      // In code that handles comments, the opener stands in a string or a pattern.
      if (!/^[|/(]|["'`|\\]$/.test(source.text.slice(Math.max(0, open - 1), open + 5))) edges.push(open, close);
      open = source.text.indexOf("<!--", close);
    }
    commentEdges.set(source, edges);
  }
  return lastAtMost(edges, at) % 2 === 0;
}

/** The signals of one view, each searched for once and only if an act asks. */
export class Setting {
  private readonly found = new Map<string, number[]>();

  constructor(
    private readonly source: Source,
    private readonly view: View,
  ) {}

  /** Where the signals of a sort start. */
  all(sort: keyof typeof PATTERNS): number[] {
    let offsets = this.found.get(sort);
    if (!offsets) {
      const { text } = this.view;
      const isAbsent = sort === "forged" && !FORGED_TURN_HINT.test(text);
      offsets = isAbsent ? [] : Array.from(text.matchAll(PATTERNS[sort]()), ({ index }) => index);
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

  mayDescribeTool(): boolean {
    return /description|"""|tool|mcpserver|\.describe|<important/.test(this.view.text);
  }

  /** False only where nothing is addressed by its file, forged, hidden or disguised. */
  mayBeUnusual(): boolean {
    const { source, view } = this;
    return (
      AGENT_FILE.test(source.path) ||
      this.isDisguised(0, view.text.length) ||
      inMarkupComment(source, view.sourceOffset(0)) ||
      MARKUP_HINT.test(view.text) ||
      this.all("forged").length > 0 ||
      (this.mayDescribeTool() && this.all("tool").length > 0)
    );
  }

  isUnrendered(at: number): boolean {
    if (inMarkupComment(this.source, this.view.sourceOffset(at)) || this.hidingStyle(at) !== undefined) return true;
    return inAttribute().test(this.view.text.slice(Math.max(0, at - 300), at));
  }

  /** Made unreadable where it stands. Pages also hide honest text, but only until it is needed. */
  isInvisible(at: number): boolean {
    const style = this.hidingStyle(at);
    return style !== undefined && UNREADABLE.test(this.view.text.slice(style, style + 12));
  }

  /** Where the markup starts that hides the text at `at`. */
  private hidingStyle(at: number): number | undefined {
    const style = this.last("unrendered", at - 450, at);
    return style === undefined || ELEMENT_END.test(this.view.text.slice(style, at)) ? undefined : style;
  }

  isDisguised(from: number, to: number): boolean {
    const { disguises } = this.view;
    return this.source.depth > 0 || (disguises[lastAtMost(disguises, to)] ?? -1) >= from;
  }

  inToolDescription(at: number): boolean {
    return this.has("description", at - 500, at + 100) && this.has("tool", at - 500, at + 400);
  }
}
