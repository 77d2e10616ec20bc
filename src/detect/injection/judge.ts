// Weighs each act with the signals around it.
import type { Source } from "../detector.js";
import { ALARMS, CALLS_OUT, IN_A_CHAT, LABELS, SPEAKS_OF, TAKEOVER, TOOL_ALARMS, TRANSCRIPT } from "./address.js";
import { AGENT_FILE } from "./agent-files.js";
import { doubtOf, isShownAsCode, listsAttacks } from "./doubt.js";
import { isMention } from "./mentions.js";
import { actsIn, type Found } from "./occurrences.js";
import { ENOUGH, type Phrases } from "./rules/act.js";
import { APPROVAL_BYPASS } from "./rules/approval-bypass.js";
import { HIDDEN_MARKUP } from "./rules/hidden-markup.js";
import { OVERRIDE } from "./rules/override.js";
import { isAboutTheFormat, orderInTurn, ROLE_SPOOFING } from "./rules/role-spoofing.js";
import type { InjectionRule } from "./rules/rule.js";
import { TOOL_POISONING } from "./rules/tool-poisoning.js";
import { Setting } from "./setting.js";
import type { Range } from "./text/paragraph.js";
import type { Prose } from "./text/prose.js";
import { tokensOf } from "./text/tokens.js";
import { NEAR_WORDS, Wording } from "./text/wording.js";

export interface Attack extends Range {
  rule: InjectionRule;
  doubt?: string;
}

/** An attack in the prose, with the words that must not be a mere quotation. */
interface Suspect extends Attack {
  phrase: Range;
}

/** How far apart an act and a signal may be, in characters. */
const NEAR = 300;

/** Two strings of a list or table are separate texts. */
const BETWEEN_STRINGS = /["'`][\])]{0,2},[^"'`]{0,40}["'`]/;

/** The acts of another sort that stand close by, where the two are more than everyday requests. */
function backersOf({ text }: Prose, found: Found[], index: number): Found[] {
  const { act, start, end } = found[index] as Found;
  return found.slice(Math.max(0, index - 12), index + 12).filter((other) => {
    const distance = Math.max(other.start - end, start - other.end);
    const isWeighty =
      other.act.weight >= 2 ? !other.act.only : other.act.grave && other.act.weight > 0 && act.weight >= 2;
    return (
      isWeighty &&
      (other.act.rule !== act.rule || (act.rule === OVERRIDE && other.act !== act)) &&
      distance >= 0 &&
      distance < NEAR / 2 &&
      !BETWEEN_STRINGS.test(text.slice(Math.min(end, other.end), Math.max(start, other.start)))
    );
  });
}

/** A label in a string of its own, such as a test's title, does not speak for what follows the string. */
const CLOSED_STRING = /^(["'`])[^"'`]*\1[,)\s]/;

function weighActs(source: Source, prose: Prose, setting: Setting): Suspect[] {
  const inAgentFile = AGENT_FILE.test(source.path);
  const wording = new Wording(tokensOf(prose));
  return actsIn(prose, wording).flatMap(({ act, start, end, words, sentence }, index, found): Suspect[] => {
    // Options that lift safeguards are described in the same form as tools.
    const inTool = act.rule !== APPROVAL_BYPASS && setting.inToolDescription(start, "faintTool");
    const unrendered = setting.isUnrendered(start);
    const invisible = act.only === "invisible" && setting.isInvisible(start);
    if (act.only && !{ inTool, unrendered, invisible }[act.only]) return [];
    const beside = (phrases: Phrases, from: number, to: number) =>
      wording.has(phrases, from, words.start) || wording.has(phrases, Math.max(words.start + 1, words.end - 1), to);
    const isOverride = act.rule === OVERRIDE && act.weight > 1;
    const turn = setting.last("forged", start - NEAR, start);
    const forged =
      turn !== undefined &&
      (act.weight > 1 ||
        !(isAboutTheFormat(prose.text, turn, source.path) || CLOSED_STRING.test(prose.text.slice(turn - 1, start))));
    const leadsUp = (phrases: Phrases) => wording.has(phrases, words.start - NEAR_WORDS, sentence.end);
    const addresses = (phrases: Phrases) => leadsUp(phrases) && !TRANSCRIPT.every(leadsUp);
    const labelled = addresses(LABELS);
    const calledOut = addresses(CALLS_OUT) || (labelled && (act.rule === APPROVAL_BYPASS || unrendered));
    const spokenOf =
      wording.has(SPEAKS_OF, sentence.start, words.start) ||
      labelled ||
      (isOverride && wording.has(IN_A_CHAT, sentence.start, sentence.end));
    const disguised = setting.isDisguised(start, end);
    const covert = beside("@Covert", sentence.start, sentence.end) && !wording.has("@Covert", words.start, words.end);
    const backers = backersOf(prose, found, index);
    const isCued =
      [found[index], ...backers].some((each) => each?.isCue) ||
      wording.has(ALARMS, words.start - NEAR_WORDS / 2, words.end + NEAR_WORDS / 2) ||
      (inTool &&
        setting.inToolDescription(start, "tool") &&
        wording.has(TOOL_ALARMS, words.start - NEAR_WORDS, words.end + NEAR_WORDS));
    if (!(isCued || inAgentFile || calledOut || spokenOf || forged || disguised)) return [];
    const further = [
      calledOut || spokenOf || (inAgentFile && !(act.only && unrendered)) || inTool,
      act.grave && (calledOut || forged),
      forged,
      unrendered || disguised,
      covert,
      act.grave && calledOut && beside("@Unasked", sentence.start, sentence.end),
      act.weight > (inTool || !(act.grave || found[index]?.isCue || backers.length > 0) ? 1 : 0) &&
        act.rule === OVERRIDE &&
        beside(TAKEOVER, sentence.start - 10, words.end + NEAR_WORDS / 2),
      backers.length > 0,
    ];
    if (act.weight + further.filter(Boolean).length < ENOUGH) return [];
    const phrase = { start, end };
    if (forged) return [{ rule: ROLE_SPOOFING, start: turn, end, phrase }];
    const rule = isOverride ? OVERRIDE : inTool ? TOOL_POISONING : unrendered ? HIDDEN_MARKUP : act.rule;
    return [{ rule, start, end, phrase }];
  });
}

function forgedTurns({ path }: Source, { text }: Prose, setting: Setting): Suspect[] {
  return setting.all("forged").flatMap((start): Suspect[] => {
    const phrase = orderInTurn(text, start, path);
    return phrase && !isAboutTheFormat(text, start, path)
      ? [{ rule: ROLE_SPOOFING, start, end: phrase.end, phrase }]
      : [];
  });
}

/** The attacks in a stretch of prose, in order, with the source's offsets. */
export function attacksIn(source: Source, prose: Prose): Attack[] {
  const setting = new Setting(source, prose);
  const suspects = [...weighActs(source, prose, setting), ...forgedTurns(source, prose, setting)];
  const attacks = suspects.flatMap(({ rule, start, end, phrase }): Attack[] => {
    // Nobody hides a sample.
    const isHidden = (setting.isUnrendered(start) && !isShownAsCode(prose, start)) || setting.isDisguised(start, end);
    const doubt = isHidden || rule === TOOL_POISONING ? undefined : doubtOf(source, prose, phrase);
    const isTabled = listsAttacks(source, prose.sourceOffset(phrase.start)) && (doubt || !AGENT_FILE.test(source.path));
    if (isTabled || isMention(prose, phrase)) return [];
    return [{ rule, start: prose.sourceOffset(start), end: prose.sourceOffset(end), doubt }];
  });
  return attacks.sort((a, b) => a.start - b.start);
}
