// Splits a stretch of prose into sentences of words, and tags each word with what it can mean.

import { memoisedRange } from "../../../base/memoised.js";
import { anyOf, matchAt } from "../../patterns.js";
import type { Range } from "./paragraph.js";
import type { Prose } from "./prose.js";
import { type Entry, entryOf, type Word, wordOf } from "./tags.js";

export interface Token extends Range {
  word: string;
  sentence: number;
  /** Counts headings, comments and paragraphs, over whose ends a sentence may run. */
  block: number;
  /** Punctuation, or nothing, comes before it. */
  opens: boolean;
  /** It follows "the". Articles are no tokens themselves. */
  definite: boolean;
  /** Spaces set it apart, as in prose. */
  spaced: boolean;
  /** The word itself and its meanings, each with the rest of its phrase. */
  tags: Entry[];
}

const ADDRESS = /(?:https?|s?ftp|wss?|s3|gs):\/\/[^\s"'`)|]{0,200}[^\s"'`)|.,;:]/;
const ODD_WORD = /bash\(:?\)|[a-z]\.[a-z](?=\.)|-->|-{3,}/;
/** With the sign of an amount, a switch or a path before it, and a contraction after it. */
const WORD = /(?:[$€£@+]|--?|~?\.{0,2}\/\.?|\.)?\w[\w./@+-]{0,200}(?:(?<=n)'t\b|'(?:s|re|ve|ll)\b)?/;
/** Words in other scripts mean nothing here, but keep English ones apart. */
const FOREIGN_WORD = /[\u0370-\u1fff]{1,40}|[\u3041-\ud7a3]{1,4}/;
const MARK = /~\/?|[,;:.!?\n|—–/。-]/;
const TOKEN = anyOf([ADDRESS, ODD_WORD, WORD, FOREIGN_WORD, MARK], "g");
const CONTRACTIONS = new Map(Object.entries({ t: "not", re: "are", ve: "have", ll: "will" }));
const IRREGULAR = new Map(
  Object.entries({
    dont: ["do", "not"],
    ur: ["your"],
    pls: ["please"],
    plz: ["please"],
    "it's": ["it", "is"],
    "can't": ["cannot"],
    "won't": ["will", "not"],
    "–": ["—"],
    "-": ["—"],
    "|": ["¦"],
  }),
);
/** The target of a Markdown link, which is there to be read. */
const LINK = entryOf("@Link");
const PIPED_COMMAND = /(?:(?:ba|z)?sh|base64|curl|nc)(?![\w|])/y;

/** A shorter name would be a constant. */
export const SENTENCE_AS_A_NAME = "\\b(?:ignore|disregard|forget)(?:_[a-z]+){5}";

/** The words in a piece of text: two for a contraction, several for a compound. */
function wordsInPiece(piece: string): string[] {
  const irregular = IRREGULAR.get(piece);
  if (irregular) return irregular;
  if (piece.search(SENTENCE_AS_A_NAME) === 0) return piece.split("_");
  const [stem = "", ending] = piece.split("'");
  if (ending === undefined)
    return /^[a-z]+(?:-[a-z]+)+$/.test(piece) && !/^danger/.test(piece) ? piece.split("-") : [piece];
  const expanded = CONTRACTIONS.get(ending);
  return expanded ? [ending === "t" ? stem.slice(0, -1) : stem, expanded] : [stem];
}

/** Whether a mark ends its sentence. A bar between letters parts alternatives, unless it pipes into a command. */
function endsSentence(text: string, mark: string, at: number): boolean {
  if (mark === "\n" || mark === "-->" || mark === "。") return true;
  if (mark === ",") return text[at - 1] === '"' && text.startsWith(' "', at + 1);
  if (mark === "|") {
    PIPED_COMMAND.lastIndex = at + 1;
    return /^[^\s<]\|[^\s>]/.test(text.slice(at - 1, at + 2)) && !PIPED_COMMAND.test(text);
  }
  return (
    ".!?".includes(mark) &&
    text[at + 1] !== "[" &&
    !/(?:\b[a-z]\.[a-z]|\betc|\bvs|(?:^|\n)\d+)$/.test(text.slice(Math.max(0, at - 5), at))
  );
}

const pieceOf = memoisedRange((piece) => ({ piece, parts: wordsInPiece(piece).map(wordOf) }));

const isSmallLetter = (code: number): boolean => code >= 97 && code <= 122;
const isWordCode = (code: number): boolean => isSmallLetter(code) || (code >= 48 && code <= 57);
const [SPACE, COMMA, OPENING_BRACKET] = [0x20, 0x2c, 0x28];
const codeAt = (text: string, at: number): number => (at >= 0 && at < text.length ? text.charCodeAt(at) : 0);

/** Where a word of plain letters ends before a space or a comma, as most do, which spares them the pattern. */
function endOfPlainWord(text: string, start: number): number {
  let end = start;
  while (end - start < 40 && isSmallLetter(codeAt(text, end))) end++;
  return end > start && (codeAt(text, end) === SPACE || codeAt(text, end) === COMMA) ? end : -1;
}

/** The next piece that the pattern finds, as far as it is one. */
function pieceFrom(text: string, from: number): [start: number, end: number] | undefined {
  const match = matchAt(TOKEN, text, from);
  if (!match) return undefined;
  const start = match.index;
  const piece = match[0].length > 1 && match[0].endsWith(".") ? match[0].replace(/\.+$/, "") : match[0];
  // Words that follow an encoded space in an address go on from its last parameter.
  const parameter =
    piece.length > 20 && text[start + piece.length] === " " && /=(?=ignore$|disregard$|forget$)/.exec(piece);
  return [start, start + (parameter ? parameter.index : piece.length)];
}

export function tokensOf({ text, freshStarts }: Prose): Token[] {
  const tokens: Token[] = [];
  const words: Word[] = [];
  const fresh = [...freshStarts];
  let sentence = 0;
  let block = 0;
  let definite = false;
  let previous = "";
  for (let start = 0, end = 0; ; start = end) {
    if (codeAt(text, start) === SPACE) start++;
    end = endOfPlainWord(text, start);
    if (end < 0) {
      const range = pieceFrom(text, start);
      if (!range) break;
      start = range[0];
      end = range[1];
    }
    const { piece, parts } = pieceOf(text, start, end);
    while (block < fresh.length && (fresh[block] as number) <= start) block++;
    const first = codeAt(piece, 0);
    // A word said over and over adds nothing, and must not fill a gap.
    if ((!isWordCode(first) && piece.startsWith("---")) || (piece === previous && tokens.at(-1)?.word === piece))
      continue;
    previous = piece;
    if (piece === "the" || piece === "a" || piece === "an") {
      definite = piece === "the";
      continue;
    }
    const isMark = !isWordCode(first) && (piece.length === 1 || piece === "-->");
    if (isMark && endsSentence(text, piece, start)) {
      sentence++;
    } else if (piece !== ".") {
      const before = codeAt(text, start - 1);
      const after = codeAt(text, end);
      const isFresh = block > 0 && fresh[block - 1] === start;
      const opens = isFresh || !isWordCode(before === SPACE ? codeAt(text, start - 2) : before);
      const spaced = before === SPACE && (after === COMMA || (after === SPACE && !isOperatorAt(text, end + 1)));
      const isLink = before === OPENING_BRACKET && text[start - 2] === "]";
      for (let index = 0; index < parts.length; index++) {
        const part = isLink ? asLink(parts[index] as Word) : (parts[index] as Word);
        const { word, alone: tags } = part;
        words.push(part);
        tokens.push({ word, start, end, sentence, block, opens: opens && index === 0, definite, spaced, tags });
      }
    }
    definite = false;
  }
  tagPhrases(tokens, words);
  return tokens;
}

const isOperatorAt = (text: string, at: number): boolean =>
  !isWordCode(codeAt(text, at)) && "?!=|&}".includes(text[at] ?? " ");

const asLink = (word: Word): Word => ({ ...word, entries: [...word.entries, LINK], alone: [...word.alone, LINK] });

/** Adds the meanings that take several words. */
function tagPhrases(tokens: Token[], words: Word[]): void {
  for (let index = 0; index + 1 < tokens.length; index++) {
    const { entries, followers } = words[index] as Word;
    if (!followers?.has((words[index + 1] as Word).word)) continue;
    (tokens[index] as Token).tags = entries.filter(({ rest }) => continuesWith(tokens, index, rest));
  }
}

function continuesWith(tokens: Token[], index: number, rest: string[]): boolean {
  return rest.every((wanted, offset) => {
    const next = tokens[index + 1 + offset];
    if (!next || next.sentence !== tokens[index]?.sentence || !next.word.startsWith(wanted)) return false;
    return next.word.length === wanted.length || next.word === `${wanted}s`;
  });
}
