import type { Detector } from "./detector.js";
import { createPlainPass } from "./plain-pass.js";
import { createSieve } from "./sieve.js";
import { type Literal, type Pass, SHAPES } from "./triggers.js";

/** A reason to wake one detector. */
export interface Trigger {
  inspect: Detector["inspect"];
  binary: boolean;
  /** The detector's position in the list that the finder was built from. */
  slot: number;
  name: string;
  /** The next detector that the same shape wakes. */
  next: Trigger | undefined;
}

const LITERAL_LENGTH = { least: 2, most: 64 };
const asBytes = (text: string): string => (/^[\0-~]*$/.test(text) ? text : Buffer.from(text).toString("latin1"));
const inLowerCase = (text: string): string => asBytes(text).replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** The one pass over the bytes, which finds the triggers of all detectors at once. */
export class CandidateFinder {
  /** By the number in a candidate's low half. */
  readonly triggers: Array<Trigger | undefined> = SHAPES.map(() => undefined);
  readonly literals: Literal[] = [];
  readonly find: Pass;

  constructor(detectors: readonly Detector[]) {
    for (const [slot, { triggers, inspect, binary = false }] of detectors.entries()) {
      const { exact = [], anyCase = [], wordStart = [], bytes = [], shapes = [] } = triggers;
      const add = (name: string, spelling: string, anyCase = false, wordStart = false): void => {
        if (spelling.length < LITERAL_LENGTH.least || spelling.length > LITERAL_LENGTH.most)
          throw new Error(`the trigger "${name}" is too short or too long`);
        this.literals.push({ number: this.triggers.length, spelling, anyCase, wordStart });
        this.triggers.push({ inspect, binary, slot, name, next: undefined });
      };
      for (const name of exact) add(name, asBytes(name));
      for (const name of bytes) add(name, name);
      for (const name of anyCase) add(name, inLowerCase(name), true);
      for (const name of wordStart) add(name, inLowerCase(name), true, true);
      for (const name of shapes) {
        const number = SHAPES.indexOf(name);
        this.triggers[number] = { inspect, binary, slot, name, next: this.triggers[number] };
      }
    }
    this.find = createSieve(this.literals) ?? createPlainPass(this.literals);
  }
}
