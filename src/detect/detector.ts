import type { Kind, Rule, Unsettled } from "./finding.js";

/**
 * Shapes that the candidate pass notices besides literals. Each fires once, at the start of a run.
 * - `token`: 20 or more characters of A-Z a-z 0-9 + / _ -
 * - `digits`: 6 or more digits, with at most two of space . - / ( ) between neighbours
 * - `non-ascii`: bytes from 0x80 up
 * - `at-sign`: @ between two characters of a token
 */
export type Shape = "token" | "digits" | "non-ascii" | "at-sign";

/**
 * Where in a file a detector is woken. Detectors run nowhere else, so rare triggers are what keeps a scan fast.
 * A literal has 2 to 64 bytes.
 */
export interface Triggers {
  /** Matched as written. */
  exact?: readonly string[];
  /** Matched in any ASCII letter case. */
  anyCase?: readonly string[];
  /** Like `anyCase`, but only where no ASCII letter or digit comes before. */
  wordStart?: readonly string[];
  /** Byte strings (one character a byte), for sequences that are not whole UTF-8 characters. */
  bytes?: readonly string[];
  shapes?: readonly Shape[];
  /** Wakes the detector once, at offset 0 with the trigger `BY_PATH`, when the file's path matches. */
  path?: RegExp;
  /** Wakes it once for every `Source`. Only where no literal is known, as for some users' patterns. */
  always?: boolean;
}

/** The trigger for `path` and `always`. No literal is this short. */
export const BY_PATH = "";

export interface Detector {
  /** What it reports. Decoders, which only reveal text to other detectors, have none. */
  kind?: Kind;
  triggers: Triggers;
  /** Whether it also runs on binary files. */
  binary?: boolean;
  /**
   * Looks around one candidate. `at` is where the trigger starts; `trigger` is the literal as declared, or the shape.
   * Candidates come in order of `at`. Returning an offset skips this detector's candidates before it, which is how
   * a detector that reads a whole run, line or paragraph stays linear.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: most detectors return nothing
  inspect(source: Source, at: number, trigger: string): number | undefined | void;
}

/** Where hits overlap, the highest rank is kept; at equal rank, the longest. */
export const Rank = {
  personalData: 10,
  /** Only a name such as `password` says that it is a secret. */
  named: 20,
  /** A URL, header, command line or file format says so. */
  structured: 30,
  /** A vendor's name nearby, and the shape of its keys. */
  vendorKeyword: 40,
  /** A prefix or structure of its own. */
  format: 50,
  custom: 60,
} as const;

export interface Hit {
  rule: Rule;
  /** The value's offsets in `Source.text`: what gets located, and masked. */
  start: number;
  end: number;
  /** What the fingerprint covers, as real text: the decoded value alone, or an injection's normalised paragraph. */
  value: string;
  /** All that the snippet shows: a format's public prefix, or fixed words that describe the finding. */
  shown?: string;
  /** Why it may be harmless, in a few fixed words. It makes the finding's confidence low. */
  doubt?: string;
  unsettled?: Unsettled;
  /** Injection competes only with injection; secrets and personal data compete with each other. */
  rank: number;
}

/** Text that a decoder found behind an encoding. */
export interface Revealed {
  start: number;
  end: number;
  bytes: Uint8Array;
  /** Maps an offset in `bytes` to one in `Source.text`. Proportional unless given. */
  locate?: (offset: number) => number;
}

/**
 * What a detector sees. A file over 16 MB comes as several windows, each with at least 1 MB on both sides of its
 * candidates.
 */
export interface Source {
  /** From the root; inside an archive, the entry's own path. Empty for text that is no file. */
  readonly path: string;
  /** UTF-8 with no byte-order mark. Lines end in LF, CRLF or a lone CR. */
  readonly bytes: Buffer;
  /** `bytes`, one character a byte, so that ASCII patterns run on it with the same offsets. */
  readonly text: string;
  /** The file's first 64 KB, in the form of `text`. */
  readonly head: string;
  /** Where `text` starts in the whole file: 0 but for a later window. */
  readonly origin: number;
  readonly binary: boolean;
  /** How many encodings lie between this text and the file. */
  readonly depth: number;
  /** The file's own text, for decoded text; otherwise this source itself. */
  readonly file: Source;
  /** An encoding keeps a person from reading it, as base64 does and a notebook's JSON does not. */
  readonly obscured: boolean;
  /** The real text of a range. */
  decode(start: number, end: number): string;
  /** A value made once for each file and `create` function, and kept from window to window. */
  state<State>(create: (source: Source) => State): State;
  report(hit: Hit): void;
  /** Marks a range as harmless, such as a documented example: hits of a lower rank that overlap it are dropped. */
  excuse(start: number, end: number, rank: number): void;
  /** Runs every detector over decoded text. Its hits are placed at the encoded text. Nests four deep. */
  reveal(revealed: Revealed): void;
}

/** What each folder of rules offers the engine. */
export interface RuleSet {
  rules: readonly Rule[];
  detectors: readonly Detector[];
}
