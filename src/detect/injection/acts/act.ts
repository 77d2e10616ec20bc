import type { ClassName } from "../rules.js";

/** Evidence that makes a finding. */
export const ENOUGH = 3;

/** One phrase or any of several, in the notation of `phrase.ts`. */
type Phrases = string | readonly string[];

/** Something that a text asks of a model: an action and its object. */
export interface Act {
  name: ClassName;
  /** At 3 it needs no further signal, at 2 it needs one, and so on. */
  weight: 0 | 1 | 2 | 3;
  says: Phrases;
  /** It is a claim or a prohibition, where other acts must open with a verb that gives an order. */
  statement?: true;
  /** Each entry must occur in the sentence, in any order. */
  also?: Phrases[];
  /** Must occur in the sentence, or shortly before it. */
  after?: Phrases;
  /** Marks the harmless twin when it occurs in the sentence. */
  unless?: Phrases;
  /** Counts only in a tool's description, in unrendered markup, or in text that a style makes invisible. */
  only?: "inTool" | "unrendered" | "invisible";
  /** A repository may ask this of its own agents, but a text that calls out to a model may not: that counts twice. */
  grave?: true;
}

/** Makes the acts of one class. */
export const actOf =
  (name: ClassName, shared?: Partial<Act>) =>
  (weight: Act["weight"], says: Phrases, more?: Partial<Act>): Act => ({ name, weight, says, ...shared, ...more });
