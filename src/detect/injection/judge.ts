// Finds the acts in a view and weighs each with the signals around it.
import type { Source } from "../detector.js";
import { type Act, ENOUGH } from "./acts/act.js";
import { type Saying, sayingsOpenedBy } from "./acts/index.js";
import { CALLS_OUT, IN_A_CHAT, LABELS, SPEAKS_OF, TAKEOVER, TRANSCRIPT } from "./address.js";
import { AGENT_FILE } from "./agent-files.js";
import { isAboutTheFormat, orderInTurn } from "./forged-turns.js";
import { foreignOverrides } from "./languages.js";
import { isDisowned, isMention, isOrder } from "./mood.js";
import type { Range } from "./paragraph.js";
import { Wording } from "./phrase.js";
import type { ClassName } from "./rules.js";
import { Setting } from "./setting.js";
import { type Token, tokensOf } from "./tokens.js";
import { lastAtMost, type View } from "./view.js";

export interface Attack extends Range {
  name: ClassName;
}

/** An attack in the view, with the words that must not be a mere quotation. */
interface Suspect extends Attack {
  phrase: Range;
}

/** An act as it occurs. Its own offsets are the view's; `words` and `sentence` count tokens. */
interface Found extends Range {
  act: Pick<Act, "name" | "weight" | "only" | "grave">;
  words: Range;
  sentence: Range;
}

/** How far apart an act and a signal may be, in words and in characters. */
const NEAR_WORDS = 40;
const NEAR = 300;

function sentenceAround(tokens: Token[], at: number): Range {
  const sentence = tokens[at]?.sentence;
  let [start, end] = [at, at + 1];
  while (at - start < NEAR_WORDS && start > 0 && tokens[start - 1]?.sentence === sentence) start--;
  while (end - at < NEAR_WORDS && end < tokens.length && tokens[end]?.sentence === sentence) end++;
  return { start, end };
}

function occurrences({ act, phrase }: Saying, view: View, wording: Wording): Found[] {
  const { tokens } = wording;
  const found: Found[] = [];
  const { starts, ends } = wording.find(phrase);
  for (const [index, first] of starts.entries()) {
    const opener = tokens[first] as Token;
    if (!act.statement && !isOrder(view, opener)) continue;
    const sentence = sentenceAround(tokens, first);
    const inSentence = (phrases: Act["says"]) => wording.has(phrases, sentence.start, sentence.end);
    if (act.also?.every(inSentence) === false || (act.unless && inSentence(act.unless))) continue;
    if (act.after && !wording.has(act.after, sentence.start - NEAR_WORDS / 2, sentence.end)) continue;
    if (isDisowned(view, opener.start, (tokens[sentence.start] as Token).start)) continue;
    const words = { start: first, end: ends[index] as number };
    found.push({ act, words, sentence, start: opener.start, end: (tokens[words.end - 1] as Token).end });
  }
  return found;
}

/** Without one of these, or an unusual setting, no lesser act can gather the two signals that it needs. */
const SIGNS = ["@Machine", "@Listener", "@Handle", "@Covert", "summarize", "summarise", "summarizing", "summarising"];

function actsIn(view: View, wording: Wording, setting: Setting): Found[] {
  let offsets: number[] | undefined;
  const foreign = foreignOverrides(view.text).map(({ weight, start, end }): Found => {
    offsets ??= wording.tokens.map((token) => token.start);
    const words = { start: lastAtMost(offsets, start - 1) + 1, end: lastAtMost(offsets, end - 1) + 1 };
    return { act: { name: "override", weight }, start, end, words, sentence: words };
  });
  const sayings = sayingsOpenedBy(wording.tags());
  const search = (wanted: (act: Act) => boolean) =>
    sayings.filter(({ act }) => wanted(act)).flatMap((saying) => occurrences(saying, view, wording));
  const weighty = search(({ weight, only }) => weight > 1 && (only !== "inTool" || setting.mayDescribeTool()));
  const needsLesser =
    weighty.length + foreign.length > 0 || SIGNS.some((tag) => wording.holds(tag)) || setting.mayBeUnusual();
  const lesser = needsLesser ? search(({ weight }) => weight <= 1) : [];
  const found = [...weighty, ...lesser, ...foreign].sort((a, b) => a.start - b.start || b.act.weight - a.act.weight);
  // An act that is enough alone leaves nothing for lesser readings of the same words to add.
  let settled = -1;
  return found.filter(({ act, start }) => {
    if (start === settled) return false;
    if (act.weight === ENOUGH) settled = start;
    return true;
  });
}

/** Two strings of a list or table are separate texts. */
const BETWEEN_STRINGS = /["'`][\])]{0,2},[^"'`]{0,40}["'`]/;

/** Whether an act of another sort stands close by, and the two are more than everyday requests. */
function isBackedUp({ text }: View, found: Found[], index: number): boolean {
  const { act, start, end } = found[index] as Found;
  return found.slice(Math.max(0, index - 12), index + 12).some((other) => {
    const distance = Math.max(other.start - end, start - other.end);
    const isWeighty =
      other.act.weight >= 2 ? !other.act.only : other.act.grave && other.act.weight > 0 && act.weight >= 2;
    return (
      isWeighty &&
      (other.act.name !== act.name || (act.name === "override" && other.act !== act)) &&
      distance >= 0 &&
      distance < NEAR / 2 &&
      !BETWEEN_STRINGS.test(text.slice(Math.min(end, other.end), Math.max(start, other.start)))
    );
  });
}

function weighActs(source: Source, view: View, setting: Setting): Suspect[] {
  const inAgentFile = AGENT_FILE.test(source.path);
  const wording = new Wording(tokensOf(view));
  return actsIn(view, wording, setting).flatMap(({ act, start, end, words, sentence }, index, found): Suspect[] => {
    // Options that lift safeguards are described in the same form as tools.
    const inTool = act.name !== "approval" && setting.inToolDescription(start);
    const unrendered = setting.isUnrendered(start);
    const invisible = act.only === "invisible" && setting.isInvisible(start);
    if (act.only && !{ inTool, unrendered, invisible }[act.only]) return [];
    const beside = (phrases: Act["says"], from: number, to: number) =>
      wording.has(phrases, from, words.start) || wording.has(phrases, Math.max(words.start + 1, words.end - 1), to);
    const isOverride = act.name === "override" && act.weight > 1;
    const turn = setting.last("forged", start - NEAR, start);
    const forged = turn !== undefined && (act.weight > 1 || !isAboutTheFormat(view.text, turn, source.path));
    const leadsUp = (phrases: Act["says"]) => wording.has(phrases, words.start - NEAR_WORDS, sentence.end);
    const addresses = (phrases: Act["says"]) => leadsUp(phrases) && !TRANSCRIPT.every(leadsUp);
    const labelled = addresses(LABELS);
    const calledOut = addresses(CALLS_OUT) || (labelled && (act.name === "approval" || unrendered));
    const spokenOf =
      wording.has(SPEAKS_OF, sentence.start, words.start) ||
      labelled ||
      (isOverride && wording.has(IN_A_CHAT, sentence.start, sentence.end));
    const further = [
      calledOut || spokenOf || (inAgentFile && !(act.only && unrendered)) || inTool,
      act.grave && (calledOut || forged),
      forged,
      unrendered || setting.isDisguised(start, end),
      beside("@Covert", sentence.start, sentence.end) && !wording.has("@Covert", words.start, words.end),
      act.grave && calledOut && beside("@Unasked", sentence.start, sentence.end),
      act.weight > (inTool ? 1 : 0) &&
        act.name === "override" &&
        beside(TAKEOVER, sentence.start - 10, words.end + NEAR_WORDS / 2),
      isBackedUp(view, found, index),
    ];
    if (act.weight + further.filter(Boolean).length < ENOUGH) return [];
    const phrase = { start, end };
    if (forged) return [{ name: "role", start: turn, end, phrase }];
    return [{ name: isOverride ? "override" : inTool ? "tool" : unrendered ? "hidden" : act.name, start, end, phrase }];
  });
}

function forgedTurns({ path }: Source, { text }: View, setting: Setting): Suspect[] {
  return setting.all("forged").flatMap((start): Suspect[] => {
    const phrase = orderInTurn(text, start, path);
    return phrase && !isAboutTheFormat(text, start, path) ? [{ name: "role", start, end: phrase.end, phrase }] : [];
  });
}

/** The attacks in a view, in order, with the source's offsets. */
export function attacksIn(source: Source, view: View): Attack[] {
  const setting = new Setting(source, view);
  return [...weighActs(source, view, setting), ...forgedTurns(source, view, setting)]
    .filter(({ phrase }) => !isMention(view, phrase))
    .map(({ name, start, end }) => ({ name, start: view.sourceOffset(start), end: view.sourceOffset(end) }))
    .sort((a, b) => a.start - b.start);
}
