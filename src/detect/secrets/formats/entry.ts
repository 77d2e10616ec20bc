import { isShipped } from "../../context/role.js";
import { Rank, type Source } from "../../detector.js";
import type { Rule } from "../../finding.js";
import { isPlaceholder } from "../placeholder.js";
import { isPublishedExample } from "./examples.js";
import { type Format, secretRule } from "./format.js";
import { compileShape, type Pattern } from "./shape.js";
import { readsAsWords } from "./wordiness.js";

/** Above every rule that could take a harmless value for a secret, a format's own included. */
export const HARMLESS = Rank.format + 5;

const JUDGED_LENGTH = 256;
const ADMISSION = /^(?:fake|dummy|mock|sample|FAKE|DUMMY|MOCK|SAMPLE)/;
const ELISION = /^(?:\.\.\.|\*\*|\xe2\x80[\xa2\xa6])/;
const SHORTEST_JUDGED_ALONE = 16;

export interface Token {
  start: number;
  end: number;
  value: string;
  prefix: string;
  /** The longest random part. */
  core: string;
  isShort: boolean;
  /** In one letter case, like a hash or a slug, where its alphabet has both. */
  lacksCase: boolean;
}

/** A shape whose pattern is compiled when it is first needed. */
export class Matcher {
  private pattern: Pattern | undefined;

  constructor(
    readonly shape: string,
    readonly loose: boolean,
  ) {}

  get regex(): RegExp {
    this.pattern ??= compileShape(this.shape, this.loose);
    return this.pattern.regex;
  }

  at(text: string, start: number): Token | undefined {
    const { regex } = this;
    regex.lastIndex = start;
    const match = regex.exec(text);
    if (!match) return undefined;
    const [whole, prefix = "", core = ""] = match;
    // A full stop may belong to a token's alphabet, but at its end it closes a sentence.
    const value = whole.endsWith(".") ? whole.slice(0, -1) : whole;
    const { typicalLength, mixesCase } = this.pattern as Pattern;
    const isShort = value.length < typicalLength;
    const lacksCase = mixesCase && !(/[a-z]/.test(core) && /[A-Z]/.test(core));
    return { start, end: start + value.length, value, prefix, core, isShort, lacksCase };
  }
}

/** A format with its rule. */
export class Entry {
  readonly rule: Rule;

  constructor(
    readonly format: Format,
    description: string,
  ) {
    const { id, title, revoke, reference } = format;
    this.rule = secretRule(id, title, { description, revoke, reference });
  }

  passesChecksum({ value, prefix }: Token): boolean {
    const { checksum } = this.format;
    if (!checksum || value.length > JUDGED_LENGTH * 2) return false;
    return value.endsWith(checksum.of(prefix, value.slice(prefix.length, -checksum.length)));
  }

  /** Reports the token, unless it is an example, a stand-in or public. */
  judge(source: Source, token: Token, rank: number): void {
    const { start, end, value, prefix } = token;
    const { text, path } = source;
    if (isPublishedExample(value) || this.format.isPublic?.({ path, text, start, end, value })) {
      source.excuse(start, end, HARMLESS);
    } else if (this.passesChecksum(token) || !isStandIn(text, token)) {
      const doubt = (this.format.doubt && source.state(this.format.doubt)) ?? doubtAboutBody(source, token);
      source.report({ rule: this.rule, start, end, value, shown: prefix, rank, doubt });
      if (doubt) source.excuse(start, end, rank);
    }
  }
}

/** People make a sample by encoding a few words. Vendors encode ids, which hold digits. */
function doubtAboutBody(source: Source, { core }: Token): string | undefined {
  const decoded = Buffer.from(core.slice(0, JUDGED_LENGTH), "base64").toString();
  return /^[\p{L} _-]{16,}.?$/u.test(decoded) && !isShipped(source) ? "typed text in base64" : undefined;
}

/** Ids in a token may count up or repeat, so only its core is judged, where that is long enough to tell. */
function isStandIn(text: string, { value, prefix, core, end, isShort }: Token): boolean {
  const judged = (core.length >= SHORTEST_JUDGED_ALONE ? core : value.slice(prefix.length)).slice(0, JUDGED_LENGTH);
  return (
    isPlaceholder(judged) ||
    readsAsWords(judged) ||
    value.includes("EXAMPLE") ||
    ADMISSION.test(judged) ||
    (isShort && ELISION.test(text.slice(end, end + 3)))
  );
}
