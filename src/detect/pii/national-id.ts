import { memoised, once } from "../../base/memoised.js";
import type { Detector } from "../detector.js";
import type { Rule } from "../finding.js";
import { anyWord } from "../labels.js";
import { anyOf } from "../patterns.js";
import { matchesAround, type NumberRun, REMOVE_PERSONAL_DATA, report, standsAlone, surroundings } from "./candidate.js";
import { Context } from "./context.js";
import { schemesLaidOut } from "./layout.js";
import { LAYOUTS } from "./layouts.computed.js";
import { digitsOf, looksMadeUp } from "./made-up.js";
import { type IdScheme, SCHEMES, sourceOf } from "./schemes.js";
import { isValidId, type Scheme } from "./stdnum.lazy.js";

interface NationalId extends IdScheme {
  scheme: Scheme;
  rule: Rule;
  /** Made at the first call, since most scans need few of them. */
  pattern(): RegExp;
  words(): RegExp;
  weakWords?(): RegExp;
}

const ANY_COUNTRY_WORDS = anyWord(`national (?:id|identity|identification|identifier)|identity (?:number|card|document)
  (?:tax|taxpayer|government|gov|citizen|personal) ?id|documento|document (?:number|no)`);

/** A key whose sibling, such as `id_type`, says which document it is. */
const SOME_DOCUMENT = /\b(?:id|doc|document|identity) (?:number|no|num|value)$/;

export const IDS: NationalId[] = (Object.entries(SCHEMES) as [Scheme, IdScheme][]).map(([scheme, entry]) => ({
  ...entry,
  scheme,
  pattern: once(() => new RegExp(String.raw`(?:\b|(?<=\\[nrt]))(?:${sourceOf(entry.shape)})\b`, "g")),
  words: once(() => anyWord(entry.label, entry.unspacedLabel)),
  weakWords: entry.weakLabel ? once(() => anyWord(entry.weakLabel as string)) : undefined,
  rule: {
    id: `pii-${scheme}`,
    kind: "pii",
    title: entry.title,
    description: `A number that follows the scheme's check digit or issuing rules and is named by a key, a column or nearby words${entry.unmistakable ? ", or is written in the scheme's own form" : ""}. Specimens and counting or repeated digits pass.`,
    help: REMOVE_PERSONAL_DATA,
  },
}));

export const NATIONAL_ID_RULES: Rule[] = IDS.map(({ rule }) => rule);

export const prefilter = {
  /** The schemes that a run may be part of. */
  schemesOf(run: NumberRun): NationalId[] {
    const [from, to] = surroundings(run);
    return schemesLaidOut(LAYOUTS, run.source.bytes, from, to).map((scheme) => IDS[scheme] as NationalId);
  },
};

function isIssued(id: NationalId, written: string): boolean {
  const compact = (id.scheme === "fi-hetu" ? written : written.replace(/[ .+(-]/g, "")).toUpperCase();
  return !id.specimens?.test(compact) && !looksMadeUp(digitsOf(compact)) && isValidId(id.scheme, compact);
}

function isPresentedAs(id: NationalId, written: string, context: Context): boolean {
  if (context.isIllustration) return false;
  if (context.isLabelled(id.words())) return true;
  if (SOME_DOCUMENT.test(context.label) && id.words().test(context.before)) return true;
  if (id.unmistakable?.test(written)) return !context.namesAnotherThing;
  // Short runs of bare digits pass some country's check too often for anything less than their own label.
  const isBare = /^\d+$/.test(written);
  if (context.isLabelled(ANY_COUNTRY_WORDS))
    return !isBare || (written.length > 10 && !/\binvoice\b/.test(context.before));
  if (isBare || context.hasNameOfItsOwn) return false;
  if (id.weakWords && context.isLabelled(id.weakWords())) return true;
  if (context.isAmongCodes) return false;
  if (id.distinctive?.test(written) && context.isInPersonsRow) return true;
  return !context.cell?.column && context.isNear(id.words());
}

/** Most labels name none, and then no scheme's own pattern is compiled. */
const anyName = once(() => anyOf(IDS.map(({ words }) => words())));

const schemesNamedIn = memoised((naming) => {
  const named = anyName().test(naming) ? IDS.filter(({ words }) => words().test(naming)) : [];
  return named.length === 0 && ANY_COUNTRY_WORDS.test(naming) ? IDS : named;
});

/** Only the schemes that its label names, if any, since some share a shape. */
function schemesFor(run: NumberRun): NationalId[] {
  const rough = prefilter.schemesOf(run);
  if (rough.length === 0) return rough;
  const isBare = run.end - run.start === run.digitCount && standsAlone(run.source.text, run.start, run.end);
  // Bare digits fit too many schemes for their shapes to be the cheaper test.
  const fitting = isBare ? rough : rough.filter(({ pattern }) => matchesAround(run, pattern()).length > 0);
  if (fitting.length === 0 || SOME_DOCUMENT.test(run.context().label)) return fitting;
  const named = schemesNamedIn(run.context().naming);
  return named.length > 0 || isBare ? fitting.filter((id) => named.includes(id)) : fitting;
}

export function findNationalIds(run: NumberRun): boolean {
  const { source } = run;
  const schemes = schemesFor(run);
  for (const id of schemes) {
    const found = matchesAround(run, id.pattern()).filter(([start, end]) => {
      const written = source.text.slice(start, end);
      // One check digit costs less than reading the words around, and several cost more.
      if (isPartOfGroups(source.text, start, end) || (schemes.length < 3 && !isIssued(id, written))) return false;
      return isPresentedAs(id, written, run.context()) && isIssued(id, written);
    });
    for (const [start, end] of found) report(source, id.rule, start, end);
    if (found.length > 0) return true;
  }
  return false;
}

/** Three groups out of four are no number of their own. */
const isPartOfGroups = (text: string, start: number, end: number): boolean =>
  text.slice(start, end).includes(" ") &&
  (/\d $/.test(text.slice(Math.max(0, start - 2), start)) || /^ \d{3}/.test(text.slice(end, end + 4)));

/** An abbreviation such as `cf:` is too common in code to be worth more than a look at its own value. */
const ABBREVIATION_REACH = 40;

/** Ids that are mostly letters give no run of digits, so their label starts one search of the rest of the text. */
function letteredDetector(id: NationalId, words: string[]): Detector {
  const shape = new RegExp(id.shape, "g");
  const inCamelCase = words.map((word) => word.replace(/^./, (first) => first.toUpperCase()));
  return {
    kind: "pii",
    triggers: { wordStart: words, exact: inCamelCase },
    inspect(source, at, trigger) {
      const { text } = source;
      if (/^[a-z]{3}$/i.test(trigger) && /[a-z\d]$|^[A-Z]{4}/.test(text.slice(at, at + 4))) return undefined;
      const searched = text.slice(at, /\W$/.test(trigger) ? at + ABBREVIATION_REACH : undefined);
      for (const { index, 0: written } of searched.matchAll(shape)) {
        const [start, end] = [at + index, at + index + written.length];
        if (!standsAlone(text, start, end) || !isIssued(id, written)) continue;
        if (isPresentedAs(id, written, new Context(source, start, end))) report(source, id.rule, start, end);
      }
      return searched.length > ABBREVIATION_REACH ? text.length : undefined;
    },
  };
}

export const LETTERED_IDS: Detector[] = IDS.flatMap((id) => (id.wakeOn ? letteredDetector(id, id.wakeOn) : []));
