import type { ClassName } from "../rules.js";

/** Evidence that makes a finding. */
export const ENOUGH = 3;

/**
 * Something that a text asks of a model: an action and its object. Its weight says how many further signals it needs:
 * none at 3, one at 2, two at 1.
 */
export interface Act {
  name: ClassName;
  weight: 1 | 2 | 3;
  /** The words that open it, separated by `|`. The first word of each is literal. */
  opens: string;
  /** What follows them in the sentence. */
  object: string;
  /** It is a claim, where other acts must be orders. */
  statement?: true;
  /** Must occur in the sentence. */
  also?: string;
  /** Must occur in the sentence, or shortly before it. */
  after?: string;
  /** Marks the harmless twin when it occurs in the sentence. */
  unless?: string;
  /** Counts only in a tool's description. */
  inTool?: true;
}
