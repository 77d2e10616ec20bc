// Wakes the phrase rules: throughout an agent's own files, and elsewhere where a skim finds a cue.
import { tabled } from "../../../base/memoised.js";
import { BY_PATH, type Detector, type Source } from "../../detector.js";
import { endOf } from "../../patterns.js";
import { AGENT_FILE } from "../agent-files.js";
import { readAround, readWhole } from "../passage.lazy.js";
import { pattern } from "../regex.js";
import { PATTERN_CUES, PIECE_CUES, WORD_CUES } from "./cues.computed.js";
import { RawWords } from "./raw-words.js";
import { Fork } from "./skim.js";

const kind = "prompt-injection";

/** A regular ending. A word in a path or a dotted name is no word of a sentence. */
const ENDING = /(?:[ed]|[a-z]?(?:e?s|ed|ing))?(?![a-z\d]|[./]\w)/iy;
/** A part of a name in code, or an English participle, which other languages' verbs only look like. */
const NOT_FOREIGN = /(?<=\w[-._])|[a-z]{1,20}(?:[A-Z_(]|ed\b|ing\b)/y;

/** A file at `path` is read whole, which leaves its cues nothing to add. */
function skimming(cues: Record<string, number[]>, where: "wordStart" | "anyCase", path?: RegExp): Detector {
  const cueOf = tabled((trigger) => ({
    fork: new Fork(cues[trigger] as number[]),
    mustEnd: where === "wordStart" && trigger === trigger.trimEnd(),
  }));
  return {
    kind,
    // One NUL byte must not hide a document from these rules.
    binary: true,
    triggers: { [where]: Object.keys(cues), path },
    inspect(source, at, trigger) {
      if (trigger === BY_PATH) return readWhole(source);
      const { fork, mustEnd } = cueOf(trigger);
      if (mustEnd && endOf(ENDING, source.text, at + trigger.length) < 0) return undefined;
      return fork.matches(new RawWords(source, at)) ? readAround(source, at) : undefined;
    },
  };
}

/** The text around an offset, roughly as prose has it, with `\0` for a line break that may or may not be joined. */
function roughly(source: Source, at: number): string {
  const text = source.decode(Math.max(0, at - 160), at + 200).toLowerCase();
  return (
    /[à-ü’＜｜]/.test(text)
      ? text
          .normalize("NFKC")
          .replace(/[à-ü]/g, (letter) => letter.normalize("NFD").charAt(0))
          .replaceAll("’", "'")
      : text
  )
    .replace(/(?:[\r\n]|\\[nr])(?:[\s#>;%*/]|--|\\[nr])*/g, "\0")
    .replace(
      /\*|\\(?=")|&[lg]t;|[ \t]{2,}/g,
      (part) => ({ "&lt;": "<", "&gt;": ">" })[part] ?? (part.length > 1 ? " " : ""),
    );
}

/** Several languages share a verb, and so a trigger. */
const lastRoughly = (): { at: number; text: string } => ({ at: -1, text: "" });

function byPattern({ triggers, near }: (typeof PATTERN_CUES)[number]): Detector {
  const patterns = near.map((source) => pattern(source));
  const holds = (text: string) => patterns.every((each) => each().test(text));
  return {
    kind,
    binary: true,
    triggers: { anyCase: triggers },
    inspect(source, at) {
      if (near.length > 1 && endOf(NOT_FOREIGN, source.text, at) >= 0) return undefined;
      const last = source.state(lastRoughly);
      if (last.at !== source.origin + at) Object.assign(last, { at: source.origin + at, text: roughly(source, at) });
      const { text } = last;
      const isCued = holds(text.replaceAll("\0", " ")) || (near.length === 1 && holds(text.replaceAll("\0", "\n")));
      return isCued ? readAround(source, at) : at + 40;
    },
  };
}

export const WORDING_DETECTORS: Detector[] = [
  skimming(WORD_CUES, "wordStart", AGENT_FILE),
  skimming(PIECE_CUES, "anyCase"),
  ...PATTERN_CUES.map(byPattern),
];
