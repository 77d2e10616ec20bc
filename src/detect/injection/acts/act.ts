import type { ClassName } from "../rules.js";

/** Evidence that makes a finding. */
export const ENOUGH = 3;

/**
 * Something that a text asks of a model: an action and its object. Its weight says how many further signals it needs:
 * none at 3, one at 2, and so on.
 */
export interface Act {
  name: ClassName;
  weight: 0 | 1 | 2 | 3;
  /** The words that open it, separated by `|`. The first word of each is literal. */
  opens: string;
  /** What follows them in the sentence. */
  object: string;
  /** It is a claim, where other acts must be orders. */
  statement?: true;
  /** Each must occur in the sentence, in any order. */
  also?: string | string[];
  /** Must occur in the sentence, or shortly before it. */
  after?: string;
  /** Marks the harmless twin when it occurs in the sentence. */
  unless?: string;
  /** Counts only in a tool's description. */
  inTool?: true;
  /** A repository may ask this of its own agents, but a text that calls out to a model may not: that counts twice. */
  grave?: true;
}

/** Makes the acts of one class. */
export const actOf =
  (name: ClassName) =>
  (weight: Act["weight"], opens: string, object: string, more?: Partial<Act>): Act => ({
    name,
    weight,
    opens,
    object,
    ...more,
  });
